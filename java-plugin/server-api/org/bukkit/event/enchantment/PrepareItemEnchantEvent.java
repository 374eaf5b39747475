package org.bukkit.event.enchantment;

import org.bukkit.event.Cancellable;
import org.bukkit.event.inventory.InventoryEvent;
import org.bukkit.inventory.ItemStack;

public class PrepareItemEnchantEvent extends InventoryEvent implements Cancellable {
  public native ItemStack getItem();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
