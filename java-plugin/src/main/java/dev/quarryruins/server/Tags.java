package dev.quarryruins.server;

import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataHolder;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** Reads persistent data that anyone may have written: a value of another type counts as none. */
public final class Tags {
  public static <T> @Nullable T get(
      PersistentDataHolder holder, NamespacedKey key, PersistentDataType<T, T> type) {
    PersistentDataContainer data = holder.getPersistentDataContainer();
    return data.has(key, type) ? data.get(key, type) : null;
  }

  private Tags() {}
}
