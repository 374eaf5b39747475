package dev.quarryruins.item;

import dev.quarryruins.server.Marks;
import java.util.stream.IntStream;
import org.bukkit.Tag;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.enchantment.PrepareItemEnchantEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.event.inventory.PrepareItemCraftEvent;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;

/** Keeps marked items out of stations and armour slots, and out of every result. */
public final class WindowGuard implements Listener {

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onClick(InventoryClickEvent event) {
    if (putsIn(event) || shiftsIn(event) || takesProduct(event)) {
      event.setCancelled(true);
    }
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onDrag(InventoryDragEvent event) {
    InventoryView view = event.getView();
    if (Marks.has(event.getOldCursor())
        && event.getRawSlots().stream()
            .anyMatch(slot -> isBarred(view, slot, view.getSlotType(slot)))) {
      event.setCancelled(true);
    }
  }

  /** A recipe matches an item's type alone. */
  @EventHandler(priority = EventPriority.HIGHEST)
  public void onPrepareCraft(PrepareItemCraftEvent event) {
    if (Marks.anyAmong(event.getInventory().getMatrix())) {
      event.getInventory().setResult(null);
    }
  }

  @EventHandler(priority = EventPriority.HIGHEST)
  public void onPrepareEnchant(PrepareItemEnchantEvent event) {
    if (Marks.has(event.getItem())) {
      event.setCancelled(true);
    }
  }

  private static boolean putsIn(InventoryClickEvent event) {
    if (!isBarred(event.getView(), event.getRawSlot(), event.getSlotType())) {
      return false;
    }
    PlayerInventory own = event.getWhoClicked().getInventory();
    return Marks.isOrHolds(
        switch (event.getClick()) {
          case NUMBER_KEY -> own.getItem(event.getHotbarButton());
          case SWAP_OFFHAND -> own.getItemInOffHand();
          default -> event.getCursor();
        });
  }

  private static boolean shiftsIn(InventoryClickEvent event) {
    Inventory top = event.getView().getTopInventory();
    if ((event.getClick() != ClickType.SHIFT_LEFT && event.getClick() != ClickType.SHIFT_RIGHT)
        || event.getRawSlot() < top.getSize()
        || event.getSlotType() == SlotType.ARMOR) {
      return false;
    }
    ItemStack moved = event.getCurrentItem();
    return moved != null
        && Marks.has(moved)
        && (Stations.includes(top)
            || (top.getType() == InventoryType.CRAFTING
                && Tag.ITEMS_ENCHANTABLE_EQUIPPABLE.isTagged(moved.getType())));
  }

  /** Choosing a trade, and the recipe book, fill a window's slots with no click. */
  private static boolean takesProduct(InventoryClickEvent event) {
    Inventory top = event.getView().getTopInventory();
    return event.getSlotType() == SlotType.RESULT
        && IntStream.range(0, top.getSize())
            .anyMatch(slot -> slot != event.getRawSlot() && Marks.has(top.getItem(slot)));
  }

  private static boolean isBarred(InventoryView view, int rawSlot, SlotType type) {
    Inventory top = view.getTopInventory();
    return type == SlotType.ARMOR
        || (type != SlotType.RESULT
            && rawSlot >= 0
            && rawSlot < top.getSize()
            && Stations.includes(top));
  }
}
