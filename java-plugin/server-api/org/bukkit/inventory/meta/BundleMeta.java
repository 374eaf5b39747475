package org.bukkit.inventory.meta;

import java.util.List;
import org.bukkit.inventory.ItemStack;

public interface BundleMeta extends ItemMeta {
  List<ItemStack> getItems();
}
