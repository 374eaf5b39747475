package org.bukkit.entity;

import org.jspecify.annotations.Nullable;

public interface TNTPrimed extends Entity {
  @Nullable Entity getSource();
}
