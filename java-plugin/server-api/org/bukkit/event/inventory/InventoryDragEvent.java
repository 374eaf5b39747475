package org.bukkit.event.inventory;

import java.util.Set;
import org.bukkit.inventory.ItemStack;

public class InventoryDragEvent extends InventoryInteractEvent {
  public native ItemStack getOldCursor();

  public native Set<Integer> getRawSlots();
}
