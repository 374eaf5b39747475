package org.bukkit.inventory.meta;

import java.util.List;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.persistence.PersistentDataHolder;
import org.jspecify.annotations.Nullable;

public interface ItemMeta extends PersistentDataHolder {
  void setDisplayName(@Nullable String name);

  void setLore(@Nullable List<String> lore);

  boolean addEnchant(Enchantment enchantment, int level, boolean anyLevel);

  @Nullable List<String> getLore();

  void setCustomModelData(@Nullable Integer data);

  void setEnchantmentGlintOverride(@Nullable Boolean glint);

  String getAsComponentString();
}
