package dev.quarryruins.creature;

import dev.quarryruins.protocol.Tenure;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Tags;
import java.util.List;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Tameable;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** The lease in a creature's persistent data, and the flags that go with one. */
public final class Leases {
  private static final NamespacedKey LEASE = Names.ours("lease");
  private static final NamespacedKey RESIDENT = Names.ours("resident");
  private static final NamespacedKey NPC = Names.ours("npc");

  public static boolean has(Entity entity) {
    return of(entity) != null;
  }

  public static boolean isNpc(Entity entity) {
    return isFlagged(entity, NPC);
  }

  static @Nullable String of(Entity entity) {
    return entity instanceof LivingEntity
        ? Tags.get(entity, LEASE, PersistentDataType.STRING)
        : null;
  }

  static boolean isResident(Entity entity) {
    return isFlagged(entity, RESIDENT);
  }

  static Tenure tenure(Entity entity) {
    return isResident(entity) ? Tenure.RESIDENT : Tenure.FIGHT;
  }

  static void bind(Entity entity, String lease, Tenure tenure) {
    if (!(entity instanceof LivingEntity creature)) {
      return;
    }
    creature.getPersistentDataContainer().set(LEASE, PersistentDataType.STRING, lease);
    creature.setPersistent(tenure == Tenure.RESIDENT);
    creature.setRemoveWhenFarAway(false);
    if (tenure == Tenure.RESIDENT) {
      // It keeps its flag for picking things up, which a released villager or fox needs again.
      flag(creature, RESIDENT);
    } else {
      creature.setCanPickupItems(false);
    }
  }

  static void markNpc(Entity entity) {
    flag(entity, NPC);
  }

  static void release(LivingEntity creature) {
    List.of(LEASE, RESIDENT, NPC).forEach(creature.getPersistentDataContainer()::remove);
    creature.setPersistent(true);
    creature.setRemoveWhenFarAway(!(creature instanceof Tameable pet && pet.isTamed()));
  }

  private static void flag(Entity entity, NamespacedKey key) {
    entity.getPersistentDataContainer().set(key, PersistentDataType.BYTE, (byte) 1);
  }

  private static boolean isFlagged(Entity entity, NamespacedKey key) {
    return has(entity) && Tags.get(entity, key, PersistentDataType.BYTE) != null;
  }

  private Leases() {}
}
