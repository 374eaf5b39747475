package dev.quarryruins.protection;

import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Names;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.entity.EntityInteractEvent;

/** Mobs, projectiles and falling blocks. */
public final class MobListener implements Listener {
  private final Guard guard;

  public MobListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onChange(EntityChangeBlockEvent event) {
    if (!isBrushing(event)) {
      guard.check(event, Halves.of(event.getBlock()), new Route.Entity(), event.getEntity());
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onStep(EntityInteractEvent event) {
    Block block = event.getBlock();
    guard.check(event, block, new Route.Step(Names.of(block.getType())), null);
  }

  /** From 1.21.5 Paper reports each stage of brushing this way. */
  private static boolean isBrushing(EntityChangeBlockEvent event) {
    Material type = event.getBlock().getType();
    return event.getEntity() instanceof Player
        && (type == Material.SUSPICIOUS_SAND || type == Material.SUSPICIOUS_GRAVEL);
  }
}
