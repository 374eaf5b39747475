package dev.quarryruins.server;

import dev.quarryruins.protocol.Mark;
import java.util.Objects;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.BundleMeta;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.jspecify.annotations.Nullable;

/** The mark that makes an item one of ours. */
public final class Marks {
  private static final NamespacedKey KIND = Names.ours("item");
  private static final NamespacedKey DETAIL = Names.ours("detail");

  public static @Nullable Mark of(@Nullable ItemStack stack) {
    ItemMeta meta = Items.metaOf(stack);
    return meta == null ? null : of(meta);
  }

  public static boolean has(@Nullable ItemStack stack) {
    return of(stack) != null;
  }

  /** A bundle empties into a slot one click at a time, and the click names only the bundle. */
  public static boolean isOrHolds(@Nullable ItemStack stack) {
    ItemMeta meta = Items.metaOf(stack);
    return meta != null
        && (of(meta) != null
            || (meta instanceof BundleMeta bundle
                && bundle.getItems().stream().anyMatch(Marks::isOrHolds)));
  }

  public static boolean anyAmong(@Nullable ItemStack[] stacks) {
    for (ItemStack stack : stacks) {
      if (has(stack)) {
        return true;
      }
    }
    return false;
  }

  static @Nullable Mark of(ItemMeta meta) {
    String kind = Tags.get(meta, KIND, PersistentDataType.STRING);
    String detail = Tags.get(meta, DETAIL, PersistentDataType.STRING);
    return kind == null ? null : new Mark(kind, Objects.requireNonNullElse(detail, ""));
  }

  static void put(ItemMeta meta, Mark mark) {
    meta.getPersistentDataContainer().set(KIND, PersistentDataType.STRING, mark.kind());
    meta.getPersistentDataContainer().set(DETAIL, PersistentDataType.STRING, mark.detail());
  }

  private Marks() {}
}
