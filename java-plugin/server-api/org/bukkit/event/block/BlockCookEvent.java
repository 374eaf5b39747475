package org.bukkit.event.block;

import org.bukkit.event.Cancellable;
import org.bukkit.inventory.ItemStack;

public class BlockCookEvent extends BlockEvent implements Cancellable {
  public native ItemStack getSource();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
