package org.bukkit.inventory;

public interface ItemFactory {
  ItemStack createItemStack(String asGiven);
}
