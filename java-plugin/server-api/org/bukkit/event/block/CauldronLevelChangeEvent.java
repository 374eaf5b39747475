package org.bukkit.event.block;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class CauldronLevelChangeEvent extends BlockEvent implements Cancellable {
  public native @Nullable Entity getEntity();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
