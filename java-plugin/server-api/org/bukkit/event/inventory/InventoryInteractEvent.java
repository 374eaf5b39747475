package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;
import org.bukkit.event.Cancellable;

public abstract class InventoryInteractEvent extends InventoryEvent implements Cancellable {
  public native HumanEntity getWhoClicked();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
