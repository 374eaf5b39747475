package dev.quarryruins.item;

import java.util.Set;
import org.bukkit.Keyed;
import org.bukkit.Material;

/** What a block does with a right-click, of which the server's event says nothing. */
final class BlockUses {
  /** These act on the held item themselves, so refusing the item's use does not stop them. */
  private static final Set<String> USE_ITEMS =
      Set.of(
          "bee_nest",
          "beehive",
          "cake",
          "campfire",
          "cauldron",
          "chiseled_bookshelf",
          "composter",
          "decorated_pot",
          "flower_pot",
          "jukebox",
          "lava_cauldron",
          "lectern",
          "powder_snow_cauldron",
          "pumpkin",
          "respawn_anchor",
          "soul_campfire",
          "tnt",
          "vault",
          "water_cauldron");

  static boolean usesHeldItem(Material block) {
    String name = nameOf(block);
    return USE_ITEMS.contains(name)
        || name.endsWith("_shelf")
        || name.endsWith("_sign")
        || name.endsWith("candle_cake");
  }

  /** The server calls a fence interactable for the sake of leads, and an ore for its glow. */
  static boolean takesClick(Material block) {
    String name = nameOf(block);
    return block.isInteractable()
        && !(name.endsWith("_fence") || name.endsWith("_stairs") || name.endsWith("redstone_ore"));
  }

  private static String nameOf(Keyed block) {
    return block.getKey().getKey();
  }

  private BlockUses() {}
}
