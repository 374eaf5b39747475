package org.bukkit.event.entity;

import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;

public class EntityPickupItemEvent extends EntityEvent implements Cancellable {
  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);

  public native Item getItem();
}
