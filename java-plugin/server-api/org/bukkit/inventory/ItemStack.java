package org.bukkit.inventory;

import org.bukkit.Material;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

public class ItemStack implements Cloneable {
  public ItemStack(Material type) {}

  public native Material getType();

  public native int getAmount();

  public native void setAmount(int amount);

  public native int getMaxStackSize();

  public native boolean isSimilar(@Nullable ItemStack other);

  public native @Nullable ItemMeta getItemMeta();

  public native boolean setItemMeta(@Nullable ItemMeta meta);

  @Override
  public native ItemStack clone();

  public native boolean hasItemMeta();

  public native int getEnchantmentLevel(Enchantment enchantment);
}
