package dev.quarryruins.item;

import dev.quarryruins.server.Marks;
import org.bukkit.block.Container;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.block.BlockCookEvent;
import org.bukkit.event.block.BlockDispenseEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.CrafterCraftEvent;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.entity.EntityResurrectEvent;
import org.bukkit.event.inventory.BrewEvent;
import org.bukkit.event.inventory.BrewingStandFuelEvent;
import org.bukkit.event.inventory.FurnaceBurnEvent;
import org.bukkit.event.inventory.InventoryMoveItemEvent;
import org.bukkit.event.player.PlayerItemConsumeEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** Stops what a marked item's base would do with no window open. It asks the core nothing. */
public final class BaseUseGuard implements Listener {
  /** Early, so that protection does not ask about a block that will not be placed. */
  @EventHandler(priority = EventPriority.LOWEST)
  public void onPlace(BlockPlaceEvent event) {
    refuse(event, event.getItemInHand());
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onConsume(PlayerItemConsumeEvent event) {
    refuse(event, event.getItem());
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onDispense(BlockDispenseEvent event) {
    refuse(event, event.getItem());
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onMove(InventoryMoveItemEvent event) {
    if (Stations.includes(event.getDestination())) {
      refuse(event, event.getItem());
    }
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onCook(BlockCookEvent event) {
    refuse(event, event.getSource());
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onBurn(FurnaceBurnEvent event) {
    refuse(event, event.getFuel());
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onBrewingFuel(BrewingStandFuelEvent event) {
    refuse(event, event.getFuel());
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onBrew(BrewEvent event) {
    if (Marks.anyAmong(event.getContents().getContents())) {
      event.setCancelled(true);
    }
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onCraft(CrafterCraftEvent event) {
    if (event.getBlock().getState() instanceof Container crafter
        && Marks.anyAmong(crafter.getInventory().getContents())) {
      event.setCancelled(true);
    }
  }

  /** A piglin would barter for it, a fox eat it and a zombie wear it. */
  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onPickup(EntityPickupItemEvent event) {
    if (!(event.getEntity() instanceof Player)) {
      refuse(event, event.getItem().getItemStack());
    }
  }

  @EventHandler(priority = EventPriority.HIGHEST, ignoreCancelled = true)
  public void onResurrect(EntityResurrectEvent event) {
    EntityEquipment equipment = event.getEntity().getEquipment();
    EquipmentSlot hand = event.getHand();
    if (equipment != null && hand != null) {
      refuse(event, equipment.getItem(hand));
    }
  }

  private static void refuse(Cancellable event, ItemStack used) {
    if (Marks.has(used)) {
      event.setCancelled(true);
    }
  }
}
