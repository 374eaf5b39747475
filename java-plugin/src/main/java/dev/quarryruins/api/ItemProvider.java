package dev.quarryruins.api;

import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/**
 * Makes the items that content names as {@code custom:<id>}.
 *
 * <p>Register one with Bukkit's services manager. They are asked on the main thread, by priority,
 * until one makes the item. An item that none makes is kept for its player until one does.
 */
@FunctionalInterface
public interface ItemProvider {
  /**
   * Makes an item, to give it or only to show it on a screen.
   *
   * @param id what follows {@code custom:}, as it is written
   * @return a stack, whose amount is ignored, or null if the id is not one of yours
   */
  @Nullable ItemStack create(String id);
}
