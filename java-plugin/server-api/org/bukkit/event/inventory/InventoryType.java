package org.bukkit.event.inventory;

public enum InventoryType {
  ANVIL,
  BEACON,
  BLAST_FURNACE,
  BREWING,
  CARTOGRAPHY,
  COMPOSTER,
  CRAFTING,
  CREATIVE,
  ENCHANTING,
  FURNACE,
  GRINDSTONE,
  JUKEBOX,
  LOOM,
  MERCHANT,
  SMITHING,
  SMOKER,
  STONECUTTER;

  public enum SlotType {
    ARMOR,
    RESULT
  }
}
