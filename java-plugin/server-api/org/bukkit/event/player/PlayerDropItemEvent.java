package org.bukkit.event.player;

import org.bukkit.entity.Item;
import org.bukkit.event.Cancellable;

public class PlayerDropItemEvent extends PlayerEvent implements Cancellable {
  public native Item getItemDrop();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
