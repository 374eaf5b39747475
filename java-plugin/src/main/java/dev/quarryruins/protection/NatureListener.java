package dev.quarryruins.protection;

import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Places;
import org.bukkit.Material;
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

/** Growing, forming and decaying. */
public final class NatureListener implements Listener {
  private final Guard guard;

  public NatureListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onTree(StructureGrowEvent event) {
    guard.trim(
        event,
        event.getWorld(),
        event.getBlocks(),
        Places::pos,
        new Route.Growth(),
        event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onFertilize(BlockFertilizeEvent event) {
    guard.trim(
        event,
        event.getBlock().getWorld(),
        event.getBlocks(),
        Places::pos,
        new Route.Growth(),
        event.getPlayer());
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
}
