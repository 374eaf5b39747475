package dev.quarryruins.protection;

import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Places;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockFadeEvent;
import org.bukkit.event.block.BlockFertilizeEvent;
import org.bukkit.event.block.BlockFormEvent;
import org.bukkit.event.block.BlockGrowEvent;
import org.bukkit.event.block.BlockSpreadEvent;
import org.bukkit.event.block.CauldronLevelChangeEvent;
import org.bukkit.event.block.LeavesDecayEvent;
import org.bukkit.event.block.MoistureChangeEvent;
import org.bukkit.event.world.StructureGrowEvent;
import org.jspecify.annotations.Nullable;

/** Growing, forming and decaying. */
public final class NatureListener implements Listener {
  private final Guard guard;

  public NatureListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onTree(StructureGrowEvent event) {
    checkGrowth(
        event,
        Places.block(event.getWorld(), Places.pos(event.getLocation())),
        event.getBlocks(),
        event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onFertilize(BlockFertilizeEvent event) {
    checkGrowth(event, event.getBlock(), event.getBlocks(), event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onGrow(BlockGrowEvent event) {
    guard.check(event, event.getBlock(), new Route.Growth(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onSpread(BlockSpreadEvent event) {
    Material type = event.getNewState().getType();
    boolean fire = type == Material.FIRE || type == Material.SOUL_FIRE;
    guard.check(event, event.getBlock(), fire ? new Route.Fire() : new Route.Growth(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onForm(BlockFormEvent event) {
    guard.check(event, event.getBlock(), new Route.Nature(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onFade(BlockFadeEvent event) {
    guard.check(event, event.getBlock(), new Route.Nature(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onDecay(LeavesDecayEvent event) {
    guard.check(event, event.getBlock(), new Route.Nature(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onMoisture(MoistureChangeEvent event) {
    guard.check(event, event.getBlock(), new Route.Nature(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onCauldron(CauldronLevelChangeEvent event) {
    guard.check(event, event.getBlock(), new Route.Nature(), event.getEntity());
  }

  /** A sapling that may not change would stay, and grow the rest of its tree again and again. */
  private void checkGrowth(
      Cancellable event, Block origin, List<BlockState> grown, @Nullable Player player) {
    guard.check(event, origin, new Route.Growth(), player);
    if (!event.isCancelled()) {
      guard.trim(event, origin.getWorld(), grown, Places::pos, new Route.Growth(), player);
    }
  }
}
