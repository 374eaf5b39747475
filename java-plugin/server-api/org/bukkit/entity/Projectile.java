package org.bukkit.entity;

import org.bukkit.projectiles.ProjectileSource;
import org.jspecify.annotations.Nullable;

public interface Projectile extends Entity {
  @Nullable ProjectileSource getShooter();
}
