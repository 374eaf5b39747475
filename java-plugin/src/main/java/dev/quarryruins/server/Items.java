package dev.quarryruins.server;

import dev.quarryruins.protocol.Item;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.EnchantmentStorageMeta;
import org.bukkit.inventory.meta.ItemMeta;

/** Makes the server's items from the core's. */
public final class Items {
  static boolean canMake(Material material) {
    return material.isItem() && !material.isAir();
  }

  /**
   * A stack of one, since the item's amount may be more than a stack holds.
   *
   * @throws IllegalArgumentException if the server does not know the item or an enchantment
   */
  public static ItemStack one(Item item) {
    Material material = Names.find(Registry.MATERIAL, item.id());
    if (material == null || !canMake(material)) {
      throw new IllegalArgumentException("this server has no item " + item.id());
    }
    ItemStack stack = new ItemStack(material);
    if (item.name() != null || !item.lore().isEmpty() || !item.enchantments().isEmpty()) {
      stack.setItemMeta(decorated(Objects.requireNonNull(stack.getItemMeta()), item));
    }
    return stack;
  }

  private static ItemMeta decorated(ItemMeta meta, Item item) {
    if (item.name() != null) {
      meta.setDisplayName(item.name());
    }
    if (!item.lore().isEmpty()) {
      meta.setLore(item.lore());
    }
    for (var wanted : item.enchantments()) {
      Enchantment enchantment = Names.find(Registry.ENCHANTMENT, wanted.id());
      if (enchantment == null) {
        throw new IllegalArgumentException("this server has no enchantment " + wanted.id());
      }
      if (meta instanceof EnchantmentStorageMeta book) {
        book.addStoredEnchant(enchantment, wanted.level(), true);
      } else {
        meta.addEnchant(enchantment, wanted.level(), true);
      }
    }
    return meta;
  }

  private Items() {}
}
