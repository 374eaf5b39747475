package org.bukkit.inventory;

import org.jspecify.annotations.Nullable;

public interface PlayerInventory extends Inventory {
  ItemStack getItemInMainHand();

  ItemStack getItemInOffHand();

  @Nullable ItemStack getItem(EquipmentSlot slot);

  int getHeldItemSlot();
}
