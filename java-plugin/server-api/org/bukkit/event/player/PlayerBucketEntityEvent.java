package org.bukkit.event.player;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;

public class PlayerBucketEntityEvent extends PlayerEvent implements Cancellable {
  public native Entity getEntity();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
