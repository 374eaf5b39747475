package org.bukkit.block;

import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public interface Campfire extends TileState {
  int getSize();

  void setItem(int slot, @Nullable ItemStack item);
}
