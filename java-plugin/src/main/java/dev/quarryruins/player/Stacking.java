package dev.quarryruins.player;

import java.util.LinkedHashMap;
import java.util.Map;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** Adds items all or nothing, which the server's own {@code addItem} cannot. */
final class Stacking {
  /** Tops up stacks of the same item first, then takes empty slots. False if it does not fit. */
  static boolean addWhole(Inventory inventory, ItemStack item, int amount) {
    int limit = Math.min(item.getMaxStackSize(), inventory.getMaxStackSize());
    @Nullable ItemStack[] slots = inventory.getStorageContents();
    Map<Integer, Integer> amounts = new LinkedHashMap<>();
    long left = Integer.toUnsignedLong(amount);
    for (int slot = 0; slot < slots.length && left > 0; slot++) {
      ItemStack there = slots[slot];
      if (there != null && there.getAmount() < limit && item.isSimilar(there)) {
        int added = (int) Math.min(left, limit - there.getAmount());
        amounts.put(slot, there.getAmount() + added);
        left -= added;
      }
    }
    for (int slot = 0; slot < slots.length && left > 0; slot++) {
      ItemStack there = slots[slot];
      if (there == null || there.getType().isAir()) {
        int added = (int) Math.min(left, limit);
        amounts.put(slot, added);
        left -= added;
      }
    }
    if (left > 0) {
      return false;
    }
    amounts.forEach(
        (slot, total) -> {
          ItemStack stack = item.clone();
          stack.setAmount(total);
          inventory.setItem(slot, stack);
        });
    return true;
  }

  private Stacking() {}
}
