package org.bukkit.event.hanging;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class HangingPlaceEvent extends HangingEvent implements Cancellable {
  public native @Nullable Player getPlayer();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
