package org.bukkit.event.entity;

import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;

public class EntityResurrectEvent extends EntityEvent implements Cancellable {
  @Override
  public native LivingEntity getEntity();

  public native @Nullable EquipmentSlot getHand();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
