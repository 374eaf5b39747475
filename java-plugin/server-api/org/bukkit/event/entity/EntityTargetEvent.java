package org.bukkit.event.entity;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class EntityTargetEvent extends EntityEvent implements Cancellable {
  public native @Nullable Entity getTarget();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
