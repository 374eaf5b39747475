package org.bukkit.event.player;

import org.bukkit.event.Cancellable;

public class PlayerSwapHandItemsEvent extends PlayerEvent implements Cancellable {
  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
