package org.bukkit.inventory;

import org.bukkit.event.inventory.InventoryType;

public interface InventoryView {
  Inventory getTopInventory();

  InventoryType getType();

  InventoryType.SlotType getSlotType(int rawSlot);
}
