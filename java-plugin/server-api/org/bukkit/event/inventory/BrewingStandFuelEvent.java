package org.bukkit.event.inventory;

import org.bukkit.event.Cancellable;
import org.bukkit.event.block.BlockEvent;
import org.bukkit.inventory.ItemStack;

public class BrewingStandFuelEvent extends BlockEvent implements Cancellable {
  public native ItemStack getFuel();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
