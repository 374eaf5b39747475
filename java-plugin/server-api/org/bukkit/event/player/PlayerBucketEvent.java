package org.bukkit.event.player;

import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;

public abstract class PlayerBucketEvent extends PlayerEvent implements Cancellable {
  public final native Block getBlock();

  public native Material getBucket();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
