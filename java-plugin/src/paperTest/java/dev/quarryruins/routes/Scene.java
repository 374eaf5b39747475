package dev.quarryruins.routes;

import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;

/** A block to change. Everything to its west is outside any ruin, so causes come from there. */
public record Scene(Block target, Player player) {
  static final EquipmentSlot HAND = EquipmentSlot.HAND;

  Block west(int blocks) {
    return target.getRelative(BlockFace.WEST, blocks);
  }

  Block target(Material type) {
    target.setType(type);
    return target;
  }

  Block west(int blocks, String state) {
    west(blocks).setBlockData(Bukkit.createBlockData(state));
    return west(blocks);
  }

  <T extends Entity> T inTarget(Class<T> type) {
    return target.getWorld().spawn(target.getLocation().add(0.5, 0.5, 0.5), type);
  }

  <T extends Entity> T outside(Class<T> type) {
    return target.getWorld().spawn(west(2).getLocation(), type);
  }

  static ItemStack item(Material type) {
    return new ItemStack(type);
  }
}
