package org.bukkit.event.entity;

import org.bukkit.entity.LivingEntity;

public class EntityDeathEvent extends EntityEvent {
  @Override
  public native LivingEntity getEntity();
}
