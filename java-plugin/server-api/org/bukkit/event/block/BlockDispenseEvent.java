package org.bukkit.event.block;

import org.bukkit.event.Cancellable;
import org.bukkit.inventory.ItemStack;

public class BlockDispenseEvent extends BlockEvent implements Cancellable {
  public native ItemStack getItem();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
