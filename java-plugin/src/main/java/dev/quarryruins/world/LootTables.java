package dev.quarryruins.world;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.server.Items;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import java.util.List;
import java.util.Random;
import org.bukkit.NamespacedKey;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.loot.LootContext;
import org.bukkit.loot.LootTable;
import org.jspecify.annotations.Nullable;

/** Rolls the game's own loot tables. */
public final class LootTables {
  /** Null if there is no such table or world. */
  public static @Nullable List<Item> roll(Server server, Action.RollTable roll) {
    NamespacedKey key = NamespacedKey.fromString(roll.table());
    LootTable table = key == null ? null : server.getLootTable(key);
    World world = server.getWorld(roll.place().world());
    if (table == null || world == null) {
      return null;
    }
    LootContext context = new LootContext.Builder(Places.centre(world, roll.place().pos())).build();
    return table.populateLoot(new Random(roll.seed()), context).stream()
        .filter(stack -> !Items.isEmpty(stack))
        .map(LootTables::item)
        .toList();
  }

  private static Item item(ItemStack stack) {
    ItemMeta meta = stack.isSimilar(new ItemStack(stack.getType())) ? null : stack.getItemMeta();
    return new Item(
        Names.of(stack.getType()),
        stack.getAmount(),
        null,
        List.of(),
        List.of(),
        null,
        null,
        false,
        meta == null ? null : meta.getAsComponentString());
  }

  private LootTables() {}
}
