package org.bukkit.event.vehicle;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class VehicleDestroyEvent extends VehicleEvent implements Cancellable {
  public native @Nullable Entity getAttacker();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
