package org.bukkit.event.entity;

import org.bukkit.entity.AnimalTamer;

public class EntityTameEvent extends EntityEvent {
  public native AnimalTamer getOwner();
}
