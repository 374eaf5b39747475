package org.bukkit.entity;

public interface SmallFireball extends Projectile {
  void setIsIncendiary(boolean incendiary);
}
