package dev.quarryruins.mock;

import org.bukkit.entity.Player;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.inventory.Inventory;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;
import org.mockbukkit.mockbukkit.inventory.SimpleInventoryViewMock;

/** A window whose slots have the types that a server gives them. */
public final class TestView extends SimpleInventoryViewMock {
  public TestView(Player player, Inventory top) {
    super(player, top, player.getInventory(), top.getType());
  }

  public static TestView of(Player player, InventoryType type) {
    return new TestView(player, new InventoryMock(null, type));
  }

  @Override
  public SlotType getSlotType(int slot) {
    int result =
        switch (getType()) {
          case CRAFTING, WORKBENCH -> 0;
          case STONECUTTER -> 1;
          case ANVIL, BLAST_FURNACE, CARTOGRAPHY, FURNACE, GRINDSTONE, MERCHANT, SMOKER -> 2;
          case LOOM, SMITHING -> 3;
          default -> -1;
        };
    if (getType() == InventoryType.CRAFTING && slot >= 5 && slot < 9) {
      return SlotType.ARMOR;
    }
    return slot == result ? SlotType.RESULT : SlotType.CONTAINER;
  }

  /** Events ask for it, and the shim goes by raw slots. */
  @Override
  public int convertSlot(int rawSlot) {
    return rawSlot;
  }
}
