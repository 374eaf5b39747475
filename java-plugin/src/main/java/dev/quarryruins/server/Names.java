package dev.quarryruins.server;

import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.bukkit.Registry;
import org.jspecify.annotations.Nullable;

/** Namespaced keys, to and from the server's objects. */
public final class Names {
  public static final String NAMESPACE = "quarryruins";

  /** Through {@link Keyed}, the one declaration of the method that neither server deprecates. */
  public static String of(Keyed keyed) {
    return keyed.getKey().toString();
  }

  public static <T extends Keyed> @Nullable T find(Registry<T> registry, String name) {
    NamespacedKey key = NamespacedKey.fromString(name);
    return key == null ? null : registry.get(key);
  }

  /** A key of ours in persistent data. */
  public static NamespacedKey ours(String path) {
    NamespacedKey key = NamespacedKey.fromString(NAMESPACE + ":" + path);
    if (key == null) {
      throw new IllegalArgumentException("'" + path + "' cannot be a key in persistent data");
    }
    return key;
  }

  private Names() {}
}
