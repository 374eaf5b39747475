package dev.quarryruins.creature;

import dev.quarryruins.host.Faults;
import dev.quarryruins.integration.Hooks;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.Facing;
import dev.quarryruins.server.Places;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Slime;
import org.jspecify.annotations.Nullable;

/** Finds, adopts, releases and removes creatures. */
public final class Creatures {
  private final Server server;
  private final Faults faults;
  private final Presence presence;
  private final Hooks hooks;

  /** The creature whose removal event, fired from inside {@link #remove}, is no news. */
  private @Nullable UUID removing;

  public Creatures(Server server, Faults faults, Presence presence, Hooks hooks) {
    this.server = server;
    this.faults = faults;
    this.presence = presence;
    this.hooks = hooks;
  }

  public void adopt(UUID id, String lease) {
    Entity entity = find(id);
    if (entity != null) {
      Leases.bind(entity, lease, Leases.tenure(entity));
    }
  }

  public void release(UUID id) {
    presence.forget(id);
    if (find(id) instanceof LivingEntity creature && Leases.has(creature)) {
      Leases.release(creature);
    }
  }

  public void despawn(UUID id) {
    Entity entity = find(id);
    if (entity != null) {
      remove(entity);
    } else {
      hooks.removeCitizen(id);
    }
  }

  public void inspect(List<UUID> ids) {
    for (UUID id : ids) {
      if (!faults.attempt("Inspecting a creature", () -> inspect(id))) {
        presence.lost(id);
      }
    }
  }

  public void teleport(Action.Teleport action) {
    Player player = server.getPlayer(action.entity());
    Entity entity = player != null ? player : server.getEntity(action.entity());
    World world = server.getWorld(action.place().world());
    if (entity != null && world != null) {
      Location from = entity.getLocation();
      Facing facing =
          Objects.requireNonNullElse(action.facing(), new Facing(from.getYaw(), from.getPitch()));
      Location to = Places.bottomCentre(world, action.place().pos());
      to.setYaw(facing.yaw());
      to.setPitch(facing.pitch());
      entity.teleport(to);
    }
  }

  /** Removes every loaded creature that a fight leased, and tells the core nothing. */
  public void removeUnsaved() {
    for (World world : server.getWorlds()) {
      world.getEntities().stream()
          .filter(entity -> Leases.has(entity) && !Leases.isResident(entity))
          .toList()
          .forEach(this::remove);
    }
  }

  /** Removes those that are not saved, since Paper may keep an unloaded chunk's entities. */
  void unload(List<Entity> entities) {
    for (Entity entity : entities.stream().filter(Leases::has).toList()) {
      presence.left(entity, Departure.UNLOADED);
      if (!Leases.isResident(entity)) {
        remove(entity);
      }
    }
  }

  /** The server has taken a leased creature out of the world. */
  void removed(Entity entity, @Nullable Departure departure) {
    UUID id = entity.getUniqueId();
    // Citizens takes an NPC out and puts it back, under the same id, when its skin arrives.
    if (departure != null && !id.equals(removing) && !hooks.isCitizen(id)) {
      presence.left(entity, departure);
    }
    presence.forget(id);
  }

  void remove(Entity entity) {
    removing = entity.getUniqueId();
    presence.forget(entity.getUniqueId());
    faults.attempt(
        "Removing a creature",
        () -> {
          // A dead slime splits as it is removed, unless it is of the smallest size.
          if (entity instanceof Slime slime && slime.isDead()) {
            slime.setSize(1);
          }
          if (!hooks.removeCitizen(entity.getUniqueId())) {
            entity.remove();
          }
        });
    removing = null;
  }

  private void inspect(UUID id) {
    if (server.getEntity(id) instanceof LivingEntity creature && creature.isValid()) {
      presence.seen(creature);
    } else {
      hooks.removeCitizen(id);
      presence.lost(id);
    }
  }

  /** Never a player, though an NPC may pass for one. */
  private @Nullable Entity find(UUID id) {
    Entity entity = server.getEntity(id);
    return entity instanceof Player && !hooks.isCitizen(id) ? null : entity;
  }
}
