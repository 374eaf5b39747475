package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;

public class EntityRegainHealthEvent extends EntityEvent implements Cancellable {
  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
