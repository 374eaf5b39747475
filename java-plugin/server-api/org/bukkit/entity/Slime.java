package org.bukkit.entity;

public interface Slime extends Mob {
  int getSize();

  void setSize(int size);
}
