package dev.quarryruins.creature;

import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.server.Places;
import java.util.List;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Slime;
import org.jspecify.annotations.Nullable;

/** Finds, adopts and removes creatures. */
public final class Creatures {
  private final Server server;
  private final Link link;
  private final Faults faults;

  /** The creature whose removal event, fired from inside {@link #remove}, is no news. */
  private @Nullable UUID removing;

  public Creatures(Server server, Link link, Faults faults) {
    this.server = server;
    this.link = link;
    this.faults = faults;
  }

  public void adopt(UUID id, String lease) {
    Entity entity = server.getEntity(id);
    if (entity != null) {
      Leases.bind(entity, lease);
    }
  }

  public void despawn(UUID id) {
    Entity entity = server.getEntity(id);
    if (entity != null && !(entity instanceof Player)) {
      remove(entity);
    }
  }

  public void inspect(List<UUID> ids) {
    for (UUID id : ids) {
      if (!faults.attempt("Inspecting a creature", () -> link.send(sighting(id)))) {
        link.send(new Event.CreatureLeft(id, Departure.VANISHED));
      }
    }
  }

  public void teleport(UUID id, Place place) {
    Player player = server.getPlayer(id);
    Entity entity = player != null ? player : server.getEntity(id);
    World world = server.getWorld(place.world());
    if (entity != null && world != null) {
      Location from = entity.getLocation();
      Location to = Places.bottomCentre(world, place.pos());
      to.setYaw(from.getYaw());
      to.setPitch(from.getPitch());
      entity.teleport(to);
    }
  }

  /** Removes every loaded creature that has a lease, and tells the core nothing. */
  public void removeAll() {
    for (World world : server.getWorlds()) {
      world.getEntities().stream().filter(Leases::has).toList().forEach(this::remove);
    }
  }

  /** Removes those that have a lease, since Paper may keep an unloaded chunk's entities. */
  void unload(List<Entity> entities) {
    for (Entity entity : entities.stream().filter(Leases::has).toList()) {
      left(entity, Departure.UNLOADED);
      remove(entity);
    }
  }

  void left(Entity entity, Departure departure) {
    boolean died = entity instanceof LivingEntity creature && creature.getHealth() <= 0;
    if (!died && !entity.getUniqueId().equals(removing)) {
      link.send(new Event.CreatureLeft(entity.getUniqueId(), departure));
    }
  }

  void remove(Entity entity) {
    removing = entity.getUniqueId();
    faults.attempt(
        "Removing a creature",
        () -> {
          // A dead slime splits as it is removed, unless it is of the smallest size.
          if (entity instanceof Slime slime && slime.isDead()) {
            slime.setSize(1);
          }
          entity.remove();
        });
    removing = null;
  }

  private Event sighting(UUID id) {
    return server.getEntity(id) instanceof LivingEntity creature && creature.isValid()
        ? new Event.CreatureSeen(
            id, Places.of(creature), Health.fraction(creature, creature.getHealth()))
        : new Event.CreatureLeft(id, Departure.VANISHED);
  }
}
