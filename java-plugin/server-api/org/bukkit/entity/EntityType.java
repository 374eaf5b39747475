package org.bukkit.entity;

import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.jspecify.annotations.Nullable;

public enum EntityType implements Keyed {
  PLAYER,
  WARDEN;

  @Override
  public native NamespacedKey getKey();

  public native @Nullable Class<? extends Entity> getEntityClass();

  public native boolean isAlive();

  public native boolean isSpawnable();
}
