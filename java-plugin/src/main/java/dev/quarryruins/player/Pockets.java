package dev.quarryruins.player;

import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Mark;
import dev.quarryruins.protocol.Pack;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Marks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;
import org.bukkit.inventory.meta.ItemMeta;

/** The marked items that a player carries, in the 36 storage slots and the off hand. */
final class Pockets {
  private static final int STORAGE_SLOTS = 36;
  private static final int OFF_HAND_SLOT = 40;
  private static final int[] SLOTS =
      IntStream.concat(IntStream.range(0, STORAGE_SLOTS), IntStream.of(OFF_HAND_SLOT)).toArray();

  static Pack pack(PlayerInventory inventory) {
    List<Item> marked = new ArrayList<>();
    int free = 0;
    for (int slot : SLOTS) {
      ItemStack stack = inventory.getItem(slot);
      if (stack == null || Items.isEmpty(stack)) {
        free += slot < STORAGE_SLOTS ? 1 : 0;
      } else if (Marks.has(stack)) {
        marked.add(Items.describe(stack));
      }
    }
    ItemStack held = inventory.getItemInMainHand();
    return new Pack(marked, Items.isEmpty(held) ? null : Items.describe(held), free);
  }

  /** The held stack first. False, with nothing taken, if there are too few. */
  static boolean take(PlayerInventory inventory, Mark mark, long amount) {
    Map<Integer, ItemStack> stacks = withMark(inventory, mark);
    if (stacks.values().stream().mapToLong(ItemStack::getAmount).sum() < amount) {
      return false;
    }
    long left = amount;
    for (Map.Entry<Integer, ItemStack> entry : stacks.entrySet()) {
      ItemStack stack = entry.getValue();
      int kept = (int) Math.max(0, stack.getAmount() - left);
      left -= stack.getAmount() - kept;
      stack.setAmount(kept);
      inventory.setItem(entry.getKey(), kept == 0 ? null : stack);
    }
    return true;
  }

  static void relabel(PlayerInventory inventory, Mark mark, List<String> lore) {
    withMark(inventory, mark)
        .forEach(
            (slot, stack) -> {
              ItemMeta meta = Objects.requireNonNull(stack.getItemMeta());
              meta.setLore(lore);
              stack.setItemMeta(meta);
              inventory.setItem(slot, stack);
            });
  }

  /** Copies by slot, the held one first. */
  private static Map<Integer, ItemStack> withMark(PlayerInventory inventory, Mark mark) {
    Map<Integer, ItemStack> stacks = new LinkedHashMap<>();
    IntStream.concat(IntStream.of(inventory.getHeldItemSlot()), IntStream.of(SLOTS))
        .forEach(
            slot -> {
              ItemStack stack = inventory.getItem(slot);
              if (stack != null && mark.equals(Marks.of(stack))) {
                stacks.putIfAbsent(slot, stack.clone());
              }
            });
    return stacks;
  }

  private Pockets() {}
}
