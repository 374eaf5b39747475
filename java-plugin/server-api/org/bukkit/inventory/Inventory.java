package org.bukkit.inventory;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.HumanEntity;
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
}
