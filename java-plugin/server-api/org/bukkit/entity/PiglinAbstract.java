package org.bukkit.entity;

public interface PiglinAbstract extends Mob {
  void setImmuneToZombification(boolean immune);
}
