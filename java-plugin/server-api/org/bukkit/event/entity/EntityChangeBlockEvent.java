package org.bukkit.event.entity;

import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;

public class EntityChangeBlockEvent extends EntityEvent implements Cancellable {
  public native Block getBlock();

  public native Material getTo();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
