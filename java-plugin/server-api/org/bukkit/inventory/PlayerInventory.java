package org.bukkit.inventory;

public interface PlayerInventory extends Inventory {
  ItemStack getItemInMainHand();

  ItemStack getItemInOffHand();
}
