package org.bukkit.damage;

import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

public interface DamageSource {
  @Nullable Entity getCausingEntity();
}
