package org.bukkit.event.inventory;

import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;

public class InventoryMoveItemEvent extends Event implements Cancellable {
  public native Inventory getSource();

  public native Inventory getDestination();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);

  public native ItemStack getItem();
}
