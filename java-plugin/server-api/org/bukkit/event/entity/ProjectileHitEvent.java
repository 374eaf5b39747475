package org.bukkit.event.entity;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class ProjectileHitEvent extends EntityEvent implements Cancellable {
  public native @Nullable Block getHitBlock();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
