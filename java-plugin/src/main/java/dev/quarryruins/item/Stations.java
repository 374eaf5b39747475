package dev.quarryruins.item;

import java.util.Set;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;

/** The inventories that use up or change what is put in them. */
final class Stations {
  private static final Set<InventoryType> TYPES =
      Set.of(
          InventoryType.ANVIL,
          InventoryType.BEACON,
          InventoryType.BLAST_FURNACE,
          InventoryType.BREWING,
          InventoryType.CARTOGRAPHY,
          InventoryType.COMPOSTER,
          InventoryType.ENCHANTING,
          InventoryType.FURNACE,
          InventoryType.GRINDSTONE,
          InventoryType.JUKEBOX,
          InventoryType.LOOM,
          InventoryType.MERCHANT,
          InventoryType.SMITHING,
          InventoryType.SMOKER,
          InventoryType.STONECUTTER);

  static boolean includes(Inventory inventory) {
    return TYPES.contains(inventory.getType());
  }

  private Stations() {}
}
