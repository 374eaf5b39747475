package dev.quarryruins.integration;

import java.lang.invoke.MethodHandle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.jspecify.annotations.Nullable;

/**
 * Citizens, with a registry of ours that it never saves. It gives an NPC a new entity, under the
 * same id, after its chunk has unloaded or its skin has come.
 */
final class CitizensHook {
  private record Made(Object npc, Entity entity, Consumer<Entity> bind) {}

  private final Map<UUID, Made> made = new HashMap<>();
  private final Object registry;
  private final Class<?> skinTrait;
  private final MethodHandle create;
  private final MethodHandle getTrait;
  private final MethodHandle setSkin;
  private final MethodHandle spawn;
  private final MethodHandle getEntity;
  private final MethodHandle destroy;

  CitizensHook(Foreign foreign) throws Throwable {
    Class<?> api = foreign.type("net.citizensnpcs.api.CitizensAPI");
    Class<?> registries = foreign.type("net.citizensnpcs.api.npc.NPCRegistry");
    Class<?> npc = foreign.type("net.citizensnpcs.api.npc.NPC");
    skinTrait = foreign.type("net.citizensnpcs.trait.SkinTrait");
    create = foreign.method(registries, "createNPC", npc, EntityType.class, String.class);
    getTrait =
        foreign.method(
            npc, "getOrAddTrait", foreign.type("net.citizensnpcs.api.trait.Trait"), Class.class);
    setSkin = foreign.method(skinTrait, "setSkinName", void.class, String.class);
    spawn = foreign.method(npc, "spawn", boolean.class, Location.class);
    getEntity = foreign.method(npc, "getEntity", Entity.class);
    destroy = foreign.method(npc, "destroy", void.class);
    registry =
        foreign
            .staticMethod(api, "createInMemoryNPCRegistry", registries, String.class)
            .invoke("QuarryRuins");
  }

  @Nullable Entity spawn(
      Location location, String name, @Nullable String skin, Consumer<Entity> bind)
      throws Throwable {
    Object npc = create.invoke(registry, EntityType.PLAYER, name);
    Entity entity = null;
    try {
      if (skin != null) {
        setSkin.invoke(getTrait.invoke(npc, skinTrait), skin);
      }
      entity = (boolean) spawn.invoke(npc, location) ? (Entity) getEntity.invoke(npc) : null;
    } finally {
      if (entity == null) {
        destroy.invoke(npc);
      } else {
        made.put(entity.getUniqueId(), new Made(npc, entity, bind));
      }
    }
    return entity;
  }

  /** False if it is none of ours. */
  boolean remove(UUID entity) throws Throwable {
    Made gone = made.remove(entity);
    if (gone != null) {
      destroy.invoke(gone.npc());
    }
    return gone != null;
  }

  boolean has(UUID entity) {
    return made.containsKey(entity);
  }

  /** Hands on each entity that is new since the last look. */
  @SuppressWarnings("ReferenceEquality")
  void follow() throws Throwable {
    for (Made it : List.copyOf(made.values())) {
      if (getEntity.invoke(it.npc()) instanceof Entity now && now != it.entity()) {
        made.replace(it.entity().getUniqueId(), new Made(it.npc(), now, it.bind()));
        it.bind().accept(now);
      }
    }
  }

  void removeAll() throws Throwable {
    for (UUID entity : List.copyOf(made.keySet())) {
      remove(entity);
    }
  }
}
