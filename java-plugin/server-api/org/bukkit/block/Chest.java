package org.bukkit.block;

import org.bukkit.inventory.Inventory;

public interface Chest extends Container {
  Inventory getBlockInventory();
}
