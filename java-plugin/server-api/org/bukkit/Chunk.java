package org.bukkit;

import org.bukkit.entity.Entity;
import org.bukkit.persistence.PersistentDataHolder;

public interface Chunk extends PersistentDataHolder {
  int getX();

  int getZ();

  World getWorld();

  long getInhabitedTime();

  Entity[] getEntities();

  boolean isEntitiesLoaded();
}
