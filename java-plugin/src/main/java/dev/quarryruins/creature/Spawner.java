package dev.quarryruins.creature;

import dev.quarryruins.integration.Hooks;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.CreatureSpec;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Npc;
import dev.quarryruins.protocol.SpawnRefusal;
import dev.quarryruins.protocol.Tenure;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Difficulty;
import org.bukkit.Location;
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
  private static final String MYTHIC = "MythicMobs:";

  private final Server server;
  private final Creatures creatures;
  private final Presence presence;
  private final Items items;
  private final Hooks hooks;

  /** The creature whose spawn event, fired from inside {@link #spawn}, is no news. */
  private @Nullable UUID spawning;

  public Spawner(Server server, Creatures creatures, Presence presence, Items items, Hooks hooks) {
    this.server = server;
    this.creatures = creatures;
    this.presence = presence;
    this.items = items;
    this.hooks = hooks;
  }

  /** Returns the answer. */
  public Event spawn(Action.Spawn action) {
    CreatureSpec spec = action.spec();
    Class<? extends LivingEntity> kind = kindOf(spec.mob());
    if (kind == null && !spec.mob().startsWith(MYTHIC)) {
      return refusal(action, SpawnRefusal.UNKNOWN_MOB);
    }
    World world = Places.loadedWorld(server, action.place());
    if (world == null) {
      return refusal(action, SpawnRefusal.CHUNK_NOT_LOADED);
    }
    Location at = Places.bottomCentre(world, action.place().pos());
    Npc npc = spec.npc();
    if (npc != null) {
      at.setYaw(npc.yaw());
      Entity citizen = npc.citizens() ? addCitizen(at, npc, action) : null;
      if (citizen != null) {
        return answer(action, citizen);
      }
    }
    if (kind == null) {
      return addMythic(at, action);
    }
    // Which enemies may stay on Peaceful differs by version, and no call that both servers have
    // tells.
    if (world.getDifficulty() == Difficulty.PEACEFUL && Enemy.class.isAssignableFrom(kind)) {
      return refusal(action, SpawnRefusal.PEACEFUL);
    }
    return answer(action, add(world, at, kind, action));
  }

  boolean isSpawning(Entity entity) {
    return entity.getUniqueId().equals(spawning);
  }

  private static @Nullable Class<? extends LivingEntity> kindOf(String mob) {
    EntityType type = Names.find(Registry.ENTITY_TYPE, mob);
    Class<? extends Entity> kind =
        type != null && type.isAlive() && type.isSpawnable() ? type.getEntityClass() : null;
    return kind == null ? null : kind.asSubclass(LivingEntity.class);
  }

  private Entity add(
      World world, Location at, Class<? extends LivingEntity> kind, Action.Spawn action) {
    // The server's own set-up is where a warden learns not to dig itself away. It adds no gear to
    // one.
    boolean setUp = kind == EntityType.WARDEN.getEntityClass();
    try {
      return world.spawn(
          at,
          kind,
          setUp,
          creature -> {
            spawning = creature.getUniqueId();
            Leases.bind(creature, action.lease(), action.spec().tenure());
            Outfitter.apply(creature, action.spec(), items);
            Health.set(creature, action.health());
          });
    } finally {
      spawning = null;
    }
  }

  /** Its spawn event has passed, with no lease to see, by the time that it can be given one. */
  private Event addMythic(Location at, Action.Spawn action) {
    CreatureSpec spec = action.spec();
    Entity entity = hooks.spawnMythic(spec.mob().substring(MYTHIC.length()), at, spec.level());
    if (!(entity instanceof LivingEntity creature)) {
      if (entity != null) {
        creatures.remove(entity);
      }
      return refusal(action, SpawnRefusal.UNKNOWN_MOB);
    }
    Leases.bind(creature, action.lease(), spec.tenure());
    Outfitter.present(creature, spec);
    if (spec.maxHealth() != null) {
      Outfitter.setMaxHealth(creature, spec.maxHealth());
    }
    Health.set(creature, action.health());
    return answer(action, creature);
  }

  private @Nullable Entity addCitizen(Location at, Npc npc, Action.Spawn action) {
    Consumer<Entity> bind =
        entity -> {
          Leases.bind(entity, action.lease(), Tenure.FIGHT);
          Leases.markNpc(entity);
        };
    Entity citizen = hooks.spawnCitizen(at, action.spec().name(), npc.skin(), bind);
    if (citizen != null) {
      bind.accept(citizen);
    }
    return citizen;
  }

  private Event answer(Action.Spawn action, Entity entity) {
    if (!entity.isValid()) {
      creatures.remove(entity);
      return refusal(action, SpawnRefusal.CANCELLED);
    }
    presence.note(entity);
    return new Event.Spawned(action.lease(), entity.getUniqueId());
  }

  private static Event refusal(Action.Spawn action, SpawnRefusal refusal) {
    return new Event.SpawnRefused(action.lease(), refusal);
  }
}
