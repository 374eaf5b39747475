package dev.quarryruins.protection;

import dev.quarryruins.host.Boxes;
import dev.quarryruins.item.BrushListener;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.FallingBlock;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityInteractEvent;
import org.bukkit.inventory.ItemStack;

/** Mobs, projectiles and falling blocks. */
public final class MobListener implements Listener {
  /** In blocks from where the mob appears, whichever way up it was built. */
  private static final int PATTERN_REACH = 2;

  private final Guard guard;

  public MobListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onChange(EntityChangeBlockEvent event) {
    Block block = event.getBlock();
    if (event.getEntity() instanceof Player && BrushListener.isSuspicious(block.getType())) {
      // From 1.21.5 Paper reports the strokes of a brush so, and refusing one undoes it.
      return;
    }
    if (block.getType() == Material.BIG_DRIPLEAF && event.getTo() == Material.BIG_DRIPLEAF) {
      // Only its tilt changes, under whoever stands on it.
      guard.check(event, block, new Route.Step(Names.of(block.getType())), event.getEntity());
      return;
    }
    guard.check(event, Halves.of(block), new Route.Entity(), event.getEntity());
    if (event.isCancelled() && event.getEntity() instanceof FallingBlock falling) {
      dropIfLanding(falling, event.getTo());
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onStep(EntityInteractEvent event) {
    Block block = event.getBlock();
    guard.check(event, block, new Route.Step(Names.of(block.getType())), null);
  }

  /** A golem or a wither uses up the blocks that it was built of, and the event names none. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onBuild(CreatureSpawnEvent event) {
    if (event.getSpawnReason().name().startsWith("BUILD_")) {
      Entity built = event.getEntity();
      guard.check(
          event,
          built.getWorld(),
          Boxes.around(Places.pos(built.getLocation()), PATTERN_REACH),
          new Route.Entity(),
          null);
    }
  }

  /** The server discards a block that may not land, even an anvil or the dragon egg. */
  private static void dropIfLanding(FallingBlock falling, Material becomes) {
    if (becomes == falling.getBlockData().getMaterial()
        && becomes.isItem()
        && falling.getDropItem()) {
      falling.getWorld().dropItem(falling.getLocation(), new ItemStack(becomes));
    }
  }
}
