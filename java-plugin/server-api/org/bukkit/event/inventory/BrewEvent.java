package org.bukkit.event.inventory;

import org.bukkit.event.Cancellable;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.inventory.BrewerInventory;

public class BrewEvent extends BlockEvent implements Cancellable {
  public native BrewerInventory getContents();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
