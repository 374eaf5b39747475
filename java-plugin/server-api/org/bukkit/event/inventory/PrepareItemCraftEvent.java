package org.bukkit.event.inventory;

import org.bukkit.inventory.CraftingInventory;

public class PrepareItemCraftEvent extends InventoryEvent {
  public native CraftingInventory getInventory();
}
