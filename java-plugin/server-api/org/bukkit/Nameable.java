package org.bukkit;

import org.jspecify.annotations.Nullable;

public interface Nameable {
  void setCustomName(@Nullable String name);
}
