package org.bukkit.entity;

import org.jspecify.annotations.Nullable;

public interface Tameable extends Mob {
  @Nullable AnimalTamer getOwner();

  boolean isTamed();
}
