package dev.quarryruins.mock;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.block.Action;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockDropItemEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCreativeEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryType.SlotType;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.mockbukkit.mockbukkit.MockBukkit;

/** What a player does with the mouse, as the events that a server fires for it. */
public final class Hands {
  /** False if it was cancelled. A number key is the first one. */
  public static boolean click(InventoryView view, int slot, ClickType click) {
    SlotType type = view instanceof TestView ? view.getSlotType(slot) : SlotType.CONTAINER;
    InventoryClickEvent event =
        click == ClickType.CREATIVE
            ? new InventoryCreativeEvent(view, type, slot, new ItemStack(Material.DIRT))
            : new InventoryClickEvent(
                view,
                type,
                slot,
                click,
                InventoryAction.UNKNOWN,
                click == ClickType.NUMBER_KEY ? 0 : -1);
    return event.callEvent();
  }

  public static boolean drag(InventoryView view, ItemStack stack, int... slots) {
    Map<Integer, ItemStack> added = new HashMap<>();
    Arrays.stream(slots).forEach(slot -> added.put(slot, stack));
    return new InventoryDragEvent(view, null, stack, false, added).callEvent();
  }

  /** Every kind of click and a drag, on each slot. Returns those that the server would apply. */
  public static List<String> tryEverything(InventoryView view, int... slots) {
    List<String> allowed = new ArrayList<>();
    for (int slot : slots) {
      for (ClickType click : ClickType.values()) {
        if (click(view, slot, click)) {
          allowed.add(click + " on " + slot);
        }
      }
      if (slot >= 0
          && drag(view, new ItemStack(Material.DIRT), slot, view.getTopInventory().getSize())) {
        allowed.add("a drag over " + slot);
      }
    }
    return allowed;
  }

  /** As {@link #tryEverything}, outside the window and on each slot of both halves. */
  public static List<String> tryEverywhere(InventoryView view) {
    IntStream inside = IntStream.range(0, view.getTopInventory().getSize() + 36);
    return tryEverything(
        view, IntStream.concat(IntStream.of(InventoryView.OUTSIDE), inside).toArray());
  }

  /** With the main hand, at the air if there is no block. */
  public static PlayerInteractEvent rightClick(Player player, Block block) {
    ItemStack held = player.getInventory().getItemInMainHand();
    PlayerInteractEvent event =
        new PlayerInteractEvent(
            player,
            block == null ? Action.RIGHT_CLICK_AIR : Action.RIGHT_CLICK_BLOCK,
            held.isEmpty() ? null : held,
            block,
            BlockFace.UP,
            EquipmentSlot.HAND);
    event.callEvent();
    return event;
  }

  /** The four events of one click before 26.1. True if any was let through. */
  public static boolean rightClickEntity(Player player, Entity entity) {
    boolean allowed = false;
    for (EquipmentSlot hand : List.of(EquipmentSlot.HAND, EquipmentSlot.OFF_HAND)) {
      allowed |= new PlayerInteractAtEntityEvent(player, entity, new Vector(), hand).callEvent();
      allowed |= new PlayerInteractEntityEvent(player, entity, hand).callEvent();
    }
    return allowed;
  }

  /** The last stroke of a brush, with Paper's events. Returns whether the buried item drops. */
  public static boolean brush(Player player, Block block) {
    Material plain = block.getType() == Material.SUSPICIOUS_SAND ? Material.SAND : Material.GRAVEL;
    assertTrue(
        new EntityChangeBlockEvent(player, block, plain.createBlockData()).callEvent(),
        "the stroke was undone");
    boolean drops = dropFrom(block, block.getState(), player);
    block.setType(plain);
    return drops;
  }

  /** Returns whether the block broke. */
  public static boolean mine(Player player, Block block) {
    if (!new BlockBreakEvent(block, player).callEvent()) {
      return false;
    }
    BlockState before = block.getState(true);
    block.setType(Material.AIR);
    dropFrom(block, before, player);
    return true;
  }

  public static org.bukkit.entity.Item loose(ItemStack stack) {
    return new org.mockbukkit.mockbukkit.entity.ItemMock(
        MockBukkit.getMock(), UUID.randomUUID(), stack);
  }

  /** The list cannot shrink or grow, as on Spigot. */
  private static boolean dropFrom(Block block, BlockState state, Player player) {
    return new BlockDropItemEvent(
            block, state, player, Arrays.asList(loose(new ItemStack(Material.STICK))))
        .callEvent();
  }

  private Hands() {}
}
