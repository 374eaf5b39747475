package org.bukkit.inventory;

import org.jspecify.annotations.Nullable;

public interface EntityEquipment {
  void setItem(EquipmentSlot slot, @Nullable ItemStack item);

  void setItemInMainHandDropChance(float chance);

  void setItemInOffHandDropChance(float chance);

  void setHelmetDropChance(float chance);

  void setChestplateDropChance(float chance);

  void setLeggingsDropChance(float chance);

  void setBootsDropChance(float chance);

  ItemStack getItem(EquipmentSlot slot);
}
