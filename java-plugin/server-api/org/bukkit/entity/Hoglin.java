package org.bukkit.entity;

public interface Hoglin extends Mob {
  void setImmuneToZombification(boolean immune);
}
