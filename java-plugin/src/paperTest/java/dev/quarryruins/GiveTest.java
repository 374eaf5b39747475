package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.mock.Specs;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Enchantment;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.GiveOutcome;
import dev.quarryruins.protocol.Item;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.EnchantmentStorageMeta;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GiveTest extends OnScriptedCore {
  private TestPlayer ada;

  @BeforeEach
  void joinAda() {
    ada = join("ada");
  }

  @Test
  void eachItemRaisesTheNumberThatThePlayerCarries() {
    assertGiven(2, GiveOutcome.DONE, give(0, plain("diamond", 130), plain("iron_sword", 2)));
    assertEquals(
        List.of(64, 64, 2, 1, 1),
        Arrays.stream(ada.getInventory().getContents())
            .filter(Objects::nonNull)
            .map(ItemStack::getAmount)
            .toList());
    assertEquals(
        2,
        ada.getPersistentDataContainer()
            .get(NamespacedKey.fromString("quarryruins:grants/test"), PersistentDataType.LONG));
    ada.disconnect();
    ada.reconnect();
    assertEquals(2, ((Event.PlayerJoined) heard().getLast()).grantNumber());
  }

  @Test
  void aRepeatedGiveIsOutOfStep() {
    give(0, plain("diamond", 1));
    assertGiven(1, GiveOutcome.OUT_OF_STEP, give(0, plain("diamond", 1)));
    assertEquals(1, ada.count(Material.DIAMOND));
  }

  @Test
  void anItemThatFitsOnlyInPartIsNotGivenAndNorIsTheNext() {
    ada.fillInventory();
    ada.getInventory().setItem(7, new ItemStack(Material.DIAMOND, 60));
    assertGiven(
        1,
        GiveOutcome.NO_ROOM,
        give(0, plain("diamond", 2), plain("diamond", 3), plain("diamond", 1)));
    assertEquals(62, ada.count(Material.DIAMOND));
  }

  @Test
  void aDeadPlayerHasNoRoom() {
    ada.setHealth(0);
    assertGiven(0, GiveOutcome.NO_ROOM, give(0, plain("diamond", 1)));
  }

  @Test
  void anUnknownItemStopsTheList() {
    assertGiven(
        1,
        GiveOutcome.UNKNOWN_ITEM,
        give(0, plain("diamond", 1), plain("water", 1), plain("diamond", 1)));
    assertEquals(1, ada.count(Material.DIAMOND));
    assertEquals(1, takeWarnings("minecraft:water"));
  }

  @Test
  void anOfflinePlayerGetsNoAnswer() {
    ada.disconnect();
    assertEquals(List.of(new Event.PlayerQuit(ada.getUniqueId())), give(0, plain("diamond", 1)));
  }

  @Test
  @SuppressWarnings("deprecation")
  void namesLoreAndEnchantmentsArrive() {
    List<Enchantment> sharp = List.of(new Enchantment("minecraft:sharpness", 7));
    give(
        0,
        Specs.item("minecraft:iron_sword", 1, "§6Edge", List.of("§7Old"), sharp),
        Specs.item("minecraft:enchanted_book", 1, null, List.of(), sharp));
    ItemMeta sword = ada.getInventory().getItem(0).getItemMeta();
    EnchantmentStorageMeta book =
        (EnchantmentStorageMeta) ada.getInventory().getItem(1).getItemMeta();
    assertEquals("§6Edge", sword.getDisplayName());
    assertEquals(List.of("§7Old"), sword.getLore());
    assertEquals(Map.of(org.bukkit.enchantments.Enchantment.SHARPNESS, 7), sword.getEnchants());
    assertEquals(sword.getEnchants(), book.getStoredEnchants());
  }

  private List<Event> give(long after, Item... items) {
    return apply(new Action.Give(ada.getUniqueId(), after, List.of(items)));
  }

  private void assertGiven(long number, GiveOutcome outcome, List<Event> events) {
    assertEquals(List.of(new Event.Given(ada.getUniqueId(), number, outcome)), events);
  }

  private static Item plain(String id, int amount) {
    return Specs.item("minecraft:" + id, amount, null, List.of(), List.of());
  }
}
