package org.bukkit.event.player;

import org.bukkit.block.Lectern;
import org.bukkit.event.Cancellable;

public class PlayerTakeLecternBookEvent extends PlayerEvent implements Cancellable {
  public native Lectern getLectern();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
