package dev.quarryruins.server;

import dev.quarryruins.protocol.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.bukkit.Material;
import org.bukkit.Registry;
import org.bukkit.Server;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.EnchantmentStorageMeta;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

/** Makes the server's items from the core's. */
public final class Items {
  private final Server server;
  private final Function<String, @Nullable ItemStack> otherPlugins;

  public Items(Server server, Function<String, @Nullable ItemStack> otherPlugins) {
    this.server = server;
    this.otherPlugins = otherPlugins;
  }

  public static boolean isEmpty(@Nullable ItemStack stack) {
    return stack == null || stack.getType().isAir();
  }

  /** A copy of what sets the stack apart from a plain one, or null if nothing does. */
  public static @Nullable ItemMeta metaOf(@Nullable ItemStack stack) {
    return stack != null && stack.hasItemMeta() ? stack.getItemMeta() : null;
  }

  /** The stack as the core knows one that a player carries: id, amount, lore and mark. */
  public static Item describe(ItemStack stack) {
    ItemMeta meta = metaOf(stack);
    List<String> lore = meta == null ? null : meta.getLore();
    return new Item(
        Names.of(stack.getType()),
        stack.getAmount(),
        null,
        lore == null ? List.of() : lore,
        List.of(),
        meta == null ? null : Marks.of(meta),
        null,
        false,
        null);
  }

  static boolean canMake(Material material) {
    return material.isItem() && !material.isAir();
  }

  /**
   * A stack of one, since the item's amount may be more than a stack holds.
   *
   * @throws IllegalArgumentException if the server does not know the item or an enchantment
   */
  public ItemStack one(Item item) {
    ItemStack stack = base(item);
    stack.setAmount(1);
    if (isDecorated(item)) {
      stack.setItemMeta(decorated(Objects.requireNonNull(stack.getItemMeta()), item));
    }
    return stack;
  }

  /** The whole amount, in as few stacks as hold it. Throws as {@link #one} does. */
  public List<ItemStack> stacks(Item item) {
    ItemStack one = one(item);
    List<ItemStack> stacks = new ArrayList<>();
    for (int left = item.amount(); left > 0; left -= one.getMaxStackSize()) {
      ItemStack stack = one.clone();
      stack.setAmount(Math.min(left, one.getMaxStackSize()));
      stacks.add(stack);
    }
    return stacks;
  }

  private ItemStack base(Item item) {
    Material material = Names.find(Registry.MATERIAL, item.id());

    if (material == null || !canMake(material)) {
      ItemStack made = otherPlugins.apply(item.id());
      if (made == null || isEmpty(made)) {
        throw new IllegalArgumentException("this server has no item " + item.id());
      }
      return made.clone();
    }
    String components = item.components();
    if (components == null) {
      return new ItemStack(material);
    }
    return server
        .getItemFactory()
        .createItemStack(
            item.id() + (components.startsWith("[") ? components : "[" + components + "]"));
  }

  private static boolean isDecorated(Item item) {
    return item.name() != null
        || !item.lore().isEmpty()
        || !item.enchantments().isEmpty()
        || item.mark() != null
        || item.modelData() != null
        || item.glint();
  }

  private static ItemMeta decorated(ItemMeta meta, Item item) {
    if (item.name() != null) {
      meta.setDisplayName(item.name());
    }
    if (!item.lore().isEmpty()) {
      meta.setLore(item.lore());
    }
    if (item.mark() != null) {
      Marks.put(meta, item.mark());
    }
    if (item.modelData() != null) {
      meta.setCustomModelData(item.modelData());
    }
    if (item.glint()) {
      meta.setEnchantmentGlintOverride(true);
    }
    item.enchantments().forEach(wanted -> enchant(meta, wanted.id(), wanted.level()));
    return meta;
  }

  private static void enchant(ItemMeta meta, String id, int level) {
    Enchantment enchantment = Names.find(Registry.ENCHANTMENT, id);
    if (enchantment == null) {
      throw new IllegalArgumentException("this server has no enchantment " + id);
    }
    if (meta instanceof EnchantmentStorageMeta book) {
      book.addStoredEnchant(enchantment, level, true);
    } else {
      meta.addEnchant(enchantment, level, true);
    }
  }
}
