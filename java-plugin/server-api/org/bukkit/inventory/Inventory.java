package org.bukkit.inventory;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.inventory.InventoryType;
import org.jspecify.annotations.Nullable;

public interface Inventory {
  @Nullable InventoryHolder getHolder();

  @Nullable Location getLocation();

  List<HumanEntity> getViewers();

  int getMaxStackSize();

  @Nullable ItemStack[] getStorageContents();

  void setItem(int slot, @Nullable ItemStack item);

  void clear();

  boolean isEmpty();

  InventoryType getType();

  int getSize();

  @Nullable ItemStack getItem(int slot);

  @Nullable ItemStack[] getContents();

  void setContents(@Nullable ItemStack[] items);

  int firstEmpty();
}
