package dev.quarryruins.protection;

import dev.quarryruins.protocol.Route;
import dev.quarryruins.server.Places;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockBurnEvent;
import org.bukkit.event.block.BlockExplodeEvent;
import org.bukkit.event.block.BlockFromToEvent;
import org.bukkit.event.block.BlockIgniteEvent;
import org.bukkit.event.block.FluidLevelChangeEvent;
import org.bukkit.event.block.SpongeAbsorbEvent;
import org.bukkit.event.block.TNTPrimeEvent;
import org.bukkit.event.entity.EntityExplodeEvent;

/** Explosions, fire and fluids. */
public final class ElementListener implements Listener {
  private final Guard guard;

  public ElementListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onEntityExplode(EntityExplodeEvent event) {
    guard.trim(
        event,
        event.getEntity().getWorld(),
        event.blockList(),
        Places::pos,
        new Route.Explosion(),
        null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onBlockExplode(BlockExplodeEvent event) {
    guard.trim(
        event,
        event.getBlock().getWorld(),
        event.blockList(),
        Places::pos,
        new Route.Explosion(),
        null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onIgnite(BlockIgniteEvent event) {
    guard.check(event, event.getBlock(), new Route.Fire(), event.getPlayer());
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onBurn(BlockBurnEvent event) {
    guard.check(event, event.getBlock(), new Route.Fire(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onPrime(TNTPrimeEvent event) {
    guard.check(event, event.getBlock(), new Route.Fire(), event.getPrimingEntity());
  }

  /** A fluid stays where it came from. A dragon egg does not. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onFlow(BlockFromToEvent event) {
    if (event.getBlock().getType() == Material.DRAGON_EGG) {
      guard.check(event, List.of(event.getBlock(), event.getToBlock()), new Route.Flow(), null);
    } else {
      guard.check(event, event.getToBlock(), new Route.Flow(), null);
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onLevel(FluidLevelChangeEvent event) {
    guard.check(event, event.getBlock(), new Route.Flow(), null);
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onAbsorb(SpongeAbsorbEvent event) {
    guard.trim(
        event, event.getBlock().getWorld(), event.getBlocks(), Places::pos, new Route.Flow(), null);
  }
}
