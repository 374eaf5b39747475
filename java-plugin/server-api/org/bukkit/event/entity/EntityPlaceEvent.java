package org.bukkit.event.entity;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class EntityPlaceEvent extends EntityEvent implements Cancellable {
  public native @Nullable Player getPlayer();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
