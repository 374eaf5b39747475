package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.mock.Specs;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Icon;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.Stamp;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Chest;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.loot.LootContext;
import org.bukkit.loot.LootTable;
import org.junit.jupiter.api.Test;

/** Rolling the game's tables, and filling a container. */
class StockTest extends WithMarkedItems {
  private static final Stamp STAMP = new Stamp("chest", 2);

  private record Table(Function<Random, List<ItemStack>> roll) implements LootTable {
    @Override
    public Collection<ItemStack> populateLoot(Random random, LootContext context) {
      return roll.apply(random);
    }

    @Override
    public void fillInventory(Inventory inventory, Random random, LootContext context) {
      throw new AssertionError("the core deals the items out");
    }

    @Override
    public NamespacedKey getKey() {
      return NamespacedKey.minecraft("chests/test");
    }
  }

  @Test
  void aTableIsRolledWithTheSeed() {
    assertEquals(List.of(new Event.TableRolled(1, null)), roll());
    add(new Table(random -> List.of(new ItemStack(Material.BONE, 1 + random.nextInt(60)))));
    assertEquals(
        List.of(
            new Event.TableRolled(1, List.of(Specs.item("bone", 1 + new Random(42).nextInt(60))))),
        roll());
  }

  @Test
  void whatSetsARolledItemApartGoesBackToTheServerAsItCame() {
    String components = "[minecraft:damage=7]";
    ItemMeta meta =
        (ItemMeta)
            java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ItemMeta.class},
                (proxy, method, arguments) -> components);
    ItemStack worn =
        new ItemStack(Material.BOW) {
          @Override
          public boolean isSimilar(ItemStack other) {
            return false;
          }

          @Override
          public ItemMeta getItemMeta() {
            return meta;
          }
        };
    add(new Table(random -> List.of(worn)));
    apply(new Action.Give(ada.getUniqueId(), 0, only(Event.TableRolled.class, roll()).items()));
    assertEquals(List.of("minecraft:bow" + components), server.parsedItems);
    assertEquals(1, ada.count(Material.BOW));
  }

  @Test
  void aTableThatThrowsIsAnswered() {
    add(
        new Table(
            random -> {
              throw new IllegalArgumentException("it needs a killer");
            }));
    assertEquals(List.of(new Event.TableRolled(1, null)), roll());
    assertEquals(1, takeWarnings("it needs a killer"));
  }

  @Test
  void itemsKeepTheirSlotsOrTakeFreeOnesOrFallOnTop() {
    Inventory chest = ((Chest) block(Material.CHEST).getState()).getBlockInventory();
    IntStream.range(2, 27).forEach(slot -> chest.setItem(slot, new ItemStack(Material.DIRT)));
    assertEquals(
        List.of(new Event.Stocked(1, true)),
        stock(
            place(5, 64, 5),
            new Icon(9, Specs.item("bone", 2)),
            new Icon(0, Specs.item("diamond", 1)),
            new Icon(40, Specs.item("emerald", 3))));
    assertEquals(new ItemStack(Material.DIAMOND), chest.getItem(0));
    assertEquals(new ItemStack(Material.BONE, 2), chest.getItem(1));
    assertEquals(
        List.of(new ItemStack(Material.EMERALD, 3)),
        world.getEntitiesByClass(org.bukkit.entity.Item.class).stream()
            .map(org.bukkit.entity.Item::getItemStack)
            .toList());
    assertEquals(List.of(STAMP), stamps());
  }

  @Test
  void withNoContainerOrNoChunkThereIsNoStamp() {
    Icon bone = new Icon(0, Specs.item("bone", 1));
    assertEquals(List.of(new Event.Stocked(1, false)), stock(place(5, 63, 5), bone));
    assertEquals(List.of(new Event.Stocked(1, false)), stock(place(500, 64, 5), bone));
    assertEquals(List.of(), stamps());
  }

  private void add(Table table) {
    server.lootTables.put(table.getKey(), table);
  }

  private List<Event> roll() {
    return apply(new Action.RollTable(1, "minecraft:chests/test", place(5, 64, 5), 42));
  }

  private List<Event> stock(Place place, Icon... icons) {
    return apply(new Action.Stock(1, place, List.of(icons), STAMP));
  }

  private List<Stamp> stamps() {
    return only(Event.ChunkHeld.class, apply(new Action.HoldChunk(origin, false))).stamps();
  }
}
