package org.bukkit.event.inventory;

import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public class InventoryClickEvent extends InventoryInteractEvent {
  public native ClickType getClick();

  public native int getRawSlot();

  public native InventoryType.SlotType getSlotType();

  public native int getHotbarButton();

  public native @Nullable ItemStack getCursor();

  public native @Nullable ItemStack getCurrentItem();
}
