package dev.quarryruins.creature;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.SpawnRefusal;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import java.util.UUID;
import org.bukkit.Difficulty;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Enemy;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** Applies {@link Action.Spawn}. */
public final class Spawner {
  private final Server server;
  private final Creatures creatures;

  /** The creature whose spawn event, fired from inside {@link #spawn}, is no news. */
  private @Nullable UUID spawning;

  public Spawner(Server server, Creatures creatures) {
    this.server = server;
    this.creatures = creatures;
  }

  /** Returns the answer. */
  public Event spawn(Action.Spawn action) {
    EntityType type = Names.find(Registry.ENTITY_TYPE, action.spec().mob());
    Class<? extends Entity> kind =
        type != null && type.isAlive() && type.isSpawnable() ? type.getEntityClass() : null;
    World world = server.getWorld(action.place().world());
    if (kind == null) {
      return new Event.SpawnRefused(action.lease(), SpawnRefusal.UNKNOWN_MOB);
    }
    if (world == null || !Places.isLoaded(world, action.place().pos())) {
      return new Event.SpawnRefused(action.lease(), SpawnRefusal.CHUNK_NOT_LOADED);
    }
    // Which enemies may stay on Peaceful differs by version, and no call that both servers have
    // tells.
    if (world.getDifficulty() == Difficulty.PEACEFUL && Enemy.class.isAssignableFrom(kind)) {
      return new Event.SpawnRefused(action.lease(), SpawnRefusal.PEACEFUL);
    }
    Entity entity = add(world, kind.asSubclass(LivingEntity.class), action);
    if (!entity.isValid()) {
      creatures.remove(entity);
      return new Event.SpawnRefused(action.lease(), SpawnRefusal.CANCELLED);
    }
    return new Event.Spawned(action.lease(), entity.getUniqueId());
  }

  boolean isSpawning(Entity entity) {
    return entity.getUniqueId().equals(spawning);
  }

  private Entity add(World world, Class<? extends LivingEntity> kind, Action.Spawn action) {
    // The server's own set-up is where a warden learns not to dig itself away. It adds no gear to
    // one.
    boolean setUp = kind == EntityType.WARDEN.getEntityClass();
    try {
      return world.spawn(
          Places.bottomCentre(world, action.place().pos()),
          kind,
          setUp,
          creature -> {
            spawning = creature.getUniqueId();
            Leases.bind(creature, action.lease());
            Outfitter.apply(creature, action.spec());
            Health.set(creature, action.health());
          });
    } finally {
      spawning = null;
    }
  }
}
