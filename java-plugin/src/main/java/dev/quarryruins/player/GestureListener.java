package dev.quarryruins.player;

import dev.quarryruins.host.Link;
import dev.quarryruins.host.TickMemo;
import dev.quarryruins.host.Ticks;
import dev.quarryruins.protocol.Gesture;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.server.Items;
import java.util.Arrays;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.PlayerInventory;

/** The swap key and the drop key, which the core may take for a signal. */
public final class GestureListener implements Listener {
  private final Link link;

  /** The server is not told when a player opens their own inventory, only of clicks in it. */
  private final TickMemo<Boolean> usedWindow;

  public GestureListener(Link link, Ticks ticks) {
    this.link = link;
    this.usedWindow = new TickMemo<>(ticks);
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onSwap(PlayerSwapHandItemsEvent event) {
    ask(event, event.getPlayer(), Gesture.SWAP_HANDS);
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onDrop(PlayerDropItemEvent event) {
    Player player = event.getPlayer();
    InventoryType window = player.getOpenInventory().getType();
    if ((window == InventoryType.CRAFTING || window == InventoryType.CREATIVE)
        && usedWindow.get(player.getUniqueId()) == null
        && canGoBack(player.getInventory(), event.getItemDrop().getItemStack())) {
      ask(event, player, Gesture.DROP);
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onClick(InventoryClickEvent event) {
    usedWindow.put(event.getWhoClicked().getUniqueId(), true);
  }

  /** What the cursor holds is dropped if it finds no room. */
  @EventHandler(priority = EventPriority.MONITOR)
  public void onClose(InventoryCloseEvent event) {
    usedWindow.put(event.getPlayer().getUniqueId(), true);
  }

  /** What overflows a full inventory is dropped too, and cancelling that would destroy it. */
  private static boolean canGoBack(PlayerInventory inventory, ItemStack dropped) {
    ItemStack held = inventory.getItemInMainHand();
    return Arrays.stream(inventory.getStorageContents()).anyMatch(Items::isEmpty)
        || (held.isSimilar(dropped)
            && held.getAmount() + dropped.getAmount() <= held.getMaxStackSize());
  }

  private void ask(Cancellable event, Player player, Gesture gesture) {
    if (link.ask(new Query.Gesture(player.getUniqueId(), gesture)) instanceof Verdict.Deny) {
      event.setCancelled(true);
    }
  }
}
