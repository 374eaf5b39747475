package org.bukkit.inventory.meta;

import java.util.List;
import org.bukkit.enchantments.Enchantment;
import org.jspecify.annotations.Nullable;

public interface ItemMeta {
  void setDisplayName(@Nullable String name);

  void setLore(@Nullable List<String> lore);

  boolean addEnchant(Enchantment enchantment, int level, boolean anyLevel);
}
