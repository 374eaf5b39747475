package dev.quarryruins.menu;

import dev.quarryruins.protocol.Icon;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Menu;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Names;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** The chest behind a menu. Its holder is what tells it from any other, whatever its title. */
final class Window implements InventoryHolder {
  private static final int ROW_SLOTS = 9;

  /** The client's own limit for a double click, 250 ms. */
  private static final int DOUBLE_CLICK_TICKS = 5;

  private final Inventory inventory;
  private final String title;
  private int lastSlot = -1;
  private long lastClickTick;

  Window(Server server, Menu menu) {
    title = menu.title();
    inventory = server.createInventory(this, menu.rows() * ROW_SLOTS, title);
  }

  @Override
  public Inventory getInventory() {
    return inventory;
  }

  boolean fits(Menu menu) {
    return title.equals(menu.title()) && inventory.getSize() == menu.rows() * ROW_SLOTS;
  }

  boolean hasSlot(int rawSlot) {
    return rawSlot >= 0 && rawSlot < inventory.getSize();
  }

  /** False for the second half of a double click, which the client sends as a plain click too. */
  boolean takesClick(int slot, long tick) {
    if (slot == lastSlot && tick - lastClickTick <= DOUBLE_CLICK_TICKS) {
      return false;
    }
    lastSlot = slot;
    lastClickTick = tick;
    return true;
  }

  void draw(Menu menu, Items items) {
    @Nullable ItemStack[] slots = new ItemStack[inventory.getSize()];
    for (Icon icon : menu.icons()) {
      if (hasSlot(icon.slot())) {
        slots[icon.slot()] = picture(icon.item(), items);
      }
    }
    inventory.setContents(slots);
  }

  /** With no mark, so that a picture of our item is worth nothing even if a plugin lets it out. */
  private static ItemStack picture(Item item, Items items) {
    ItemStack stack;
    try {
      stack =
          items.one(
              new Item(
                  item.id(),
                  1,
                  item.name(),
                  item.lore(),
                  item.enchantments(),
                  null,
                  item.modelData(),
                  item.glint(),
                  item.components()));
    } catch (RuntimeException | LinkageError e) {
      stack =
          items.one(
              new Item(
                  Names.of(Material.BARRIER),
                  1,
                  item.name(),
                  item.lore(),
                  List.of(),
                  null,
                  null,
                  false,
                  null));
    }
    stack.setAmount(Math.clamp(item.amount(), 1, stack.getMaxStackSize()));
    return stack;
  }
}
