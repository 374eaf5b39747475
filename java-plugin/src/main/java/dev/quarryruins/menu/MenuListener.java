package dev.quarryruins.menu;

import java.util.Set;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryInteractEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.jspecify.annotations.Nullable;

/**
 * Cancels every click and drag while a menu is open, in either half, since most kinds reach across.
 * It does so first, so that other plugins leave them alone, and last, in case one did not.
 * Cancelling depends on nothing but the window.
 */
public final class MenuListener implements Listener {
  private static final Set<ClickType> CLICKS =
      Set.of(ClickType.LEFT, ClickType.RIGHT, ClickType.SHIFT_LEFT, ClickType.SHIFT_RIGHT);

  private final Screens screens;

  public MenuListener(Screens screens) {
    this.screens = screens;
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onClickFirst(InventoryClickEvent event) {
    refuse(event);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onClickLast(InventoryClickEvent event) {
    Window window = refuse(event);
    if (window != null
        && window.hasSlot(event.getRawSlot())
        && CLICKS.contains(event.getClick())
        && event.getWhoClicked() instanceof Player player) {
      screens.clicked(player, window, event.getRawSlot());
    }
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onDragFirst(InventoryDragEvent event) {
    refuse(event);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onDragLast(InventoryDragEvent event) {
    refuse(event);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onClose(InventoryCloseEvent event) {
    Window window = screens.windowOf(event.getView());
    if (window != null) {
      screens.closed(event.getPlayer().getUniqueId(), window);
    }
  }

  /** Before the core hears of the quitting. */
  @EventHandler(priority = EventPriority.LOWEST)
  public void onQuit(PlayerQuitEvent event) {
    screens.quit(event.getPlayer().getUniqueId());
  }

  private @Nullable Window refuse(InventoryInteractEvent event) {
    Window window = screens.windowOf(event.getView());
    if (window != null) {
      event.setCancelled(true);
    }
    return window;
  }
}
