package dev.quarryruins.creature;

import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.server.Places;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.inventory.Merchant;

/**
 * Tells the core of leased creatures that come and go. A resident outlives its chunk's unloading,
 * and the server may speak of that, and of its return, twice.
 */
public final class Presence {
  /** The residents that the core knows to be in the world. */
  private final Map<UUID, LivingEntity> residents = new LinkedHashMap<>();

  private final Link link;

  public Presence(Link link) {
    this.link = link;
  }

  /** For a core that has just started. */
  public void reset() {
    residents.clear();
  }

  /** Before the core stops, so that it stores where each will be saved. */
  public void seeResidents() {
    residents.values().stream().filter(Entity::isValid).forEach(this::seen);
  }

  /** False if the core knew already. */
  boolean note(Entity entity) {
    return !(entity instanceof LivingEntity creature && Leases.isResident(creature))
        || residents.put(creature.getUniqueId(), creature) == null;
  }

  void forget(UUID id) {
    residents.remove(id);
  }

  void appeared(Entity entity) {
    String lease = Leases.of(entity);
    if (lease != null && !isDead(entity) && note(entity)) {
      // A clone may have the lease without the flags.
      Leases.bind(entity, lease, Leases.tenure(entity));
      link.send(new Event.CreatureAppeared(entity.getUniqueId(), lease, Places.of(entity)));
    }
  }

  void seen(LivingEntity creature) {
    link.send(
        new Event.CreatureSeen(
            creature.getUniqueId(),
            Places.of(creature),
            Health.fraction(creature, creature.getHealth()),
            isBusy(creature)));
  }

  void left(Entity entity, Departure departure) {
    LivingEntity resident = residents.remove(entity.getUniqueId());
    if (isDead(entity)) {
      return;
    }
    if (departure == Departure.UNLOADED && Leases.isResident(entity)) {
      if (resident == null) {
        return;
      }
      seen((LivingEntity) entity);
    }
    link.send(new Event.CreatureLeft(entity.getUniqueId(), departure));
  }

  void lost(UUID id) {
    forget(id);
    link.send(new Event.CreatureLeft(id, Departure.VANISHED));
  }

  private static boolean isDead(Entity entity) {
    return entity instanceof LivingEntity creature && creature.getHealth() <= 0;
  }

  private static boolean isBusy(LivingEntity creature) {
    return (creature instanceof Mob mob && mob.getTarget() != null)
        || (creature instanceof Merchant merchant && merchant.isTrading())
        || creature.isInsideVehicle()
        || !creature.getPassengers().isEmpty()
        || creature.isLeashed();
  }
}
