package dev.quarryruins.creature;

import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityCombustByBlockEvent;
import org.bukkit.event.entity.EntityCombustByEntityEvent;
import org.bukkit.event.entity.EntityCombustEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.player.PlayerBucketEntityEvent;

/** What a leased creature may not do, and no flag prevents. */
public final class RestraintListener implements Listener {
  /** Daylight is the fire that has neither a block nor an entity behind it. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onCombust(EntityCombustEvent event) {
    boolean daylight =
        !(event instanceof EntityCombustByBlockEvent
            || event instanceof EntityCombustByEntityEvent);
    if (daylight && Leases.has(event.getEntity())) {
      event.setCancelled(true);
    }
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onPortal(EntityPortalEvent event) {
    if (isOrCarriesLeased(event.getEntity())) {
      event.setCancelled(true);
    }
  }

  /** A conversion, or another plugin, can turn the flag back on. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onPickup(EntityPickupItemEvent event) {
    if (Leases.has(event.getEntity())) {
      event.setCancelled(true);
    }
  }

  /** The core would replace a creature that left in a bucket, so there would be no end to them. */
  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onBucket(PlayerBucketEntityEvent event) {
    if (Leases.has(event.getEntity())) {
      event.setCancelled(true);
    }
  }

  private static boolean isOrCarriesLeased(Entity entity) {
    return Leases.has(entity)
        || entity.getPassengers().stream().anyMatch(RestraintListener::isOrCarriesLeased);
  }
}
