package dev.quarryruins.creature;

import dev.quarryruins.server.Names;
import dev.quarryruins.server.Tags;
import org.bukkit.NamespacedKey;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** The lease in a creature's persistent data, and the flags that go with one. */
final class Leases {
  private static final NamespacedKey KEY = Names.ours("lease");

  static @Nullable String of(Entity entity) {
    return entity instanceof LivingEntity ? Tags.get(entity, KEY, PersistentDataType.STRING) : null;
  }

  static boolean has(Entity entity) {
    return of(entity) != null;
  }

  static void bind(Entity entity, String lease) {
    if (entity instanceof LivingEntity creature && !(entity instanceof Player)) {
      creature.getPersistentDataContainer().set(KEY, PersistentDataType.STRING, lease);
      creature.setPersistent(false);
      creature.setRemoveWhenFarAway(false);
      creature.setCanPickupItems(false);
    }
  }

  private Leases() {}
}
