package dev.quarryruins.creature;

import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.Event;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.entity.EntityTameEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;
import org.bukkit.event.world.WorldUnloadEvent;

/** Leased creatures leaving the world, or the core's keeping. */
public final class DepartureListener implements Listener {
  private final Link link;
  private final Creatures creatures;

  public DepartureListener(Link link, Creatures creatures) {
    this.link = link;
    this.creatures = creatures;
  }

  /**
   * Only Paper can cancel a death, and {@code ignoreCancelled} is the portable way to honour it.
   */
  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onDeath(EntityDeathEvent event) {
    LivingEntity creature = event.getEntity();
    if (Leases.has(creature)) {
      Player killer = creature.getKiller();
      link.send(
          new Event.CreatureDied(
              creature.getUniqueId(), killer == null ? null : killer.getUniqueId()));
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onRemove(EntityRemoveEvent event) {
    Entity entity = event.getEntity();
    if (Leases.has(entity)) {
      creatures.removed(
          entity,
          switch (event.getCause()) {
            case DEATH, TRANSFORMATION -> null;
            case EXPLODE -> Departure.EXPLODED;
            case UNLOAD, PLAYER_QUIT -> Departure.UNLOADED;
            default -> Departure.VANISHED;
          });
    }
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onTame(EntityTameEvent event) {
    if (!(event.getEntity() instanceof LivingEntity pet) || !Leases.has(pet)) {
      return;
    }
    if (link.isRunning()) {
      link.send(new Event.CreatureTamed(pet.getUniqueId(), event.getOwner().getUniqueId()));
    } else if (Leases.isResident(pet)) {
      // The core would never hear of it, and might later remove someone's pet.
      creatures.release(pet.getUniqueId());
      // It is not tame until the event has passed.
      pet.setRemoveWhenFarAway(false);
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onUnload(EntitiesUnloadEvent event) {
    creatures.unload(event.getEntities());
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onWorldUnload(WorldUnloadEvent event) {
    creatures.unload(event.getWorld().getEntities());
  }
}
