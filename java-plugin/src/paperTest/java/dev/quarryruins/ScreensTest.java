package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.server.Items;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bukkit.Material;
import org.bukkit.block.Container;
import org.bukkit.entity.EntityType;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of click on the real core's screens: nothing comes out twice, and nothing goes in. */
class ScreensTest extends OnRealCore {
  @Override
  Map<String, String> ownFiles() {
    return Map.of(
        "loottables/food.yml",
        """
        entries: [{ item: bread, amount: 10 }]
        groups: { fruit: { entries: [{ item: apple, amount: 4 }] } }
        """,
        "templates/crypt/template.yml",
        """
        display: Test Crypt
        respawn: 0
        loot: { container-table: food }
        reward: { clear-table: prize }
        """,
        "templates/crypt/blueprint.yml",
        """
        spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
        objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }
        """);
  }

  @Test
  void aContainerGivesEachPlayerEachStackOnce() {
    buildCrypt();
    for (String name : List.of("ada", "bob")) {
      TestPlayer player = server.join(name, world.at(5.5, 64, 8.5));
      player.getInventory().setItem(8, new ItemStack(Material.DIRT, 5));
      InventoryView window = openChest(player);
      storm(window);
      until(
          "the loot arrives",
          () -> player.count(Material.BREAD) > 0 && player.count(Material.APPLE) > 0);
      player.closeInventory();
      storm(window);
      restart();
      InventoryView emptied = openChest(player);
      assertTrue(emptied.getTopInventory().isEmpty());
      storm(emptied);
      assertEquals(
          Map.of(Material.BREAD, 10, Material.APPLE, 4, Material.DIRT, 5), contents(player));
    }
    assertTrue(((Container) world.getBlockAt(5, 64, 9).getState()).getInventory().isEmpty());
  }

  @Test
  void theSlotMachinePaysOnePrizeHoweverItIsClicked() {
    buildCrypt();
    TestPlayer ada = server.join("ada", world.at(5.5, 64, 2.5));
    untilMobs(1, 0, 0);
    kill(ada, EntityType.ZOMBIE, 1);
    until("a spin is earned", () -> ada.wasTold("/qr reward"));
    run(ada, "reward");
    InventoryView reel = menuOf(ada);
    until(
        "the prize arrives",
        () -> {
          assertEquals(List.of(), Hands.tryEverything(reel, 4, 13, 22));
          return ada.count(Material.DIAMOND) > 0;
        });
    storm(reel);
    ada.closeInventory();
    restart();
    run(ada, "reward");
    ticks(60);
    assertEquals(Map.of(Material.DIAMOND, 3), contents(ada));
  }

  @Test
  void theCuratorSellsNoMoreThanTheCoinsBuy() {
    run(admin, "give relic_coin 16");
    until("the coins arrive", () -> carried(admin, "relic_coin") == 16);
    admin.performCommand("ruin curator");
    InventoryView shop = menuOf(admin);
    int astrolabe = shop.getTopInventory().first(Material.CLOCK);
    until(
        "the astrolabe arrives",
        () -> {
          assertEquals(List.of(), Hands.tryEverything(shop, astrolabe));
          return carried(admin, "astrolabe") > 0;
        });
    storm(shop);
    assertEquals(Map.of(Material.CLOCK, 1), contents(admin));
  }

  @Test
  void aGuidesConfirmationMakesNoSecondGuide() {
    buildCrypt();
    run(admin, "give guide_crypt");
    until("the guide arrives", () -> !admin.getInventory().isEmpty());
    Map<Material, Integer> before = contents(admin);
    Hands.rightClick(admin, null);
    storm(menuOf(admin));
    run(admin, "guide cancel");
    until("the guide is back", () -> !admin.getInventory().isEmpty());
    ticks(40);
    assertEquals(before, contents(admin));
  }

  @ParameterizedTest
  @ValueSource(strings = {"qr codex", "ruin", "ruin codex", "ruin curator"})
  void aScreenToReadGivesAndTakesNothing(String command) {
    admin.getInventory().setItem(0, new ItemStack(Material.DIRT, 5));
    until(
        "it opens",
        () -> {
          admin.performCommand(command);
          ticks(2);
          return admin.getOpenInventory().getType() == InventoryType.CHEST;
        });
    storm(admin.getOpenInventory());
    assertEquals(Map.of(Material.DIRT, 5), contents(admin));
  }

  /** A click does nothing while the core is still reading the ruin from its database. */
  private InventoryView openChest(TestPlayer player) {
    until(
        "the container opens",
        () -> {
          assertFalse(clickChest(player), "the real chest opens");
          ticks(2);
          return player.getOpenInventory().getType() == InventoryType.CHEST;
        });
    return player.getOpenInventory();
  }

  /** Twice within a tick, and again on the ticks in which the core acts on that. */
  private void storm(InventoryView view) {
    for (int wait : new int[] {0, 1, 1, 20}) {
      assertEquals(List.of(), Hands.tryEverywhere(view));
      ticks(wait);
    }
  }

  private static Map<Material, Integer> contents(TestPlayer player) {
    return Arrays.stream(player.getInventory().getContents())
        .filter(stack -> !Items.isEmpty(stack))
        .collect(Collectors.toMap(ItemStack::getType, ItemStack::getAmount, Integer::sum));
  }
}
