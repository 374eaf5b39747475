package org.bukkit.event.hanging;

import org.bukkit.event.Cancellable;

public class HangingBreakEvent extends HangingEvent implements Cancellable {
  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
