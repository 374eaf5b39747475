package org.bukkit;

import org.jspecify.annotations.Nullable;

public final class NamespacedKey {
  public static native @Nullable NamespacedKey fromString(String text);

  public native String getNamespace();

  public native String getKey();

  @Override
  public native String toString();
}
