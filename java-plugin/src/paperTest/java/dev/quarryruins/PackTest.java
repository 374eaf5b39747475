package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import dev.quarryruins.mock.Specs;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.GiveOutcome;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Mark;
import dev.quarryruins.protocol.Pack;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Root;
import dev.quarryruins.protocol.Verdict;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.event.entity.EntityPickupItemEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerItemHeldEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;

/** What the core knows of an inventory, and taking from it. */
@SuppressWarnings("deprecation") // The shim uses legacy text, which both servers have.
class PackTest extends WithMarkedItems {
  @Test
  void aGiftIsMarkedAndInThePackBeforeItsAnswer() {
    Item coins = Specs.marked("sunflower", 5, new Mark("relic_coin", "1:a"), "§7Worth 150");
    assertEquals(
        List.of(
            new Event.Carries(ada.getUniqueId(), new Pack(List.of(coins), coins, 35)),
            given(1, GiveOutcome.DONE)),
        everything(new Action.Give(ada.getUniqueId(), 0, List.of(coins))));
    PersistentDataContainer data =
        ada.getInventory().getItem(0).getItemMeta().getPersistentDataContainer();
    assertEquals(
        "relic_coin",
        data.get(NamespacedKey.fromString("quarryruins:item"), PersistentDataType.STRING));
    assertEquals(
        "1:a", data.get(NamespacedKey.fromString("quarryruins:detail"), PersistentDataType.STRING));
  }

  @Test
  void anItemTakesItsModelAndItsGlint() {
    ItemMeta meta =
        stack(new Item("minecraft:compass", 1, null, List.of(), List.of(), null, 7, true, null))
            .getItemMeta();
    assertEquals(7, meta.getCustomModelData());
    assertTrue(meta.getEnchantmentGlintOverride());
  }

  @Test
  void takingStartsWithTheHeldStackAndEndsWithTheOffHand() {
    ada.getInventory().setItem(1, coins(2));
    ada.getInventory().setItem(3, coins(2));
    ada.getInventory().setItemInOffHand(coins(2));
    ada.getInventory().setHeldItemSlot(3);
    assertEquals(List.of(given(1, GiveOutcome.DONE)), take(0, 3));
    assertEquals(coins(1), ada.getInventory().getItem(1));
    assertTrue(ada.getInventory().getItemInMainHand().isEmpty());
    assertEquals(List.of(given(2, GiveOutcome.DONE)), take(1, 2));
    assertEquals(coins(1), ada.getInventory().getItemInOffHand());
  }

  @Test
  void nothingIsTakenOutOfStepOrFromTooFewOrFromALookAlike() {
    ada.getInventory().setItem(0, coins(2));
    ada.getInventory().setItem(1, new ItemStack(Material.SUNFLOWER, 9));
    ada.getInventory()
        .setItem(2, stack(Specs.marked("sunflower", 9, new Mark("relic_coin", "other"))));
    assertEquals(List.of(given(0, GiveOutcome.LACKING)), take(0, 3));
    assertEquals(List.of(given(0, GiveOutcome.OUT_OF_STEP)), take(4, 1));
    assertEquals(20, ada.count(Material.SUNFLOWER));
  }

  @Test
  void relabellingChangesOnlyStacksWithTheMark() {
    ada.getInventory().setItem(7, coins(2));
    ada.getInventory().setItem(8, new ItemStack(Material.SUNFLOWER));
    apply(new Action.Relabel(ada.getUniqueId(), COIN, List.of("§7Worth 200")));
    assertEquals(
        stack(Specs.marked("sunflower", 2, COIN, "§7Worth 200")), ada.getInventory().getItem(7));
    assertEquals(new ItemStack(Material.SUNFLOWER), ada.getInventory().getItem(8));
  }

  @Test
  void itLooksAfterTheEventsThatChangeAPackAndSendsOnlyWhatDiffers() {
    List<org.bukkit.event.Event> events =
        List.of(
            new PlayerItemHeldEvent(ada, 0, 1),
            new PlayerSwapHandItemsEvent(ada, coins(1), coins(1)),
            new InventoryCloseEvent(ada.getOpenInventory()),
            new PlayerDropItemEvent(ada, Hands.loose(coins(1))),
            new EntityPickupItemEvent(ada, Hands.loose(coins(1)), 0));
    int amount = 0;
    for (org.bukkit.event.Event event : events) {
      event.callEvent();
      assertEquals(List.of(), packs(), event::getEventName);
      event.callEvent();
      ada.getInventory().setItem(9, coins(++amount));
      assertEquals(
          List.of(new Pack(List.of(Specs.marked("sunflower", amount, COIN)), null, 35)),
          packs(),
          event::getEventName);
    }
  }

  @Test
  void aCommandComesAfterThePlayersPlaceAndPack() {
    ada.setLocation(world.at(1, 64, 1));
    ada.getInventory().setItem(9, coins(1));
    core.judge = query -> new Verdict.Lines(List.of("done"));
    ada.performCommand("ruin codex");
    assertEquals(
        List.of(Event.PlayerMoved.class, Event.Carries.class),
        core.events.stream().map(Object::getClass).toList());
    Query.Command command = only(Query.Command.class, core.queries);
    assertEquals(Root.RUIN, command.root());
    assertEquals(List.of("codex"), command.args());
    assertTrue(ada.wasTold("done"));
  }

  private List<Pack> packs() {
    return everything().stream()
        .filter(Event.Carries.class::isInstance)
        .map(event -> ((Event.Carries) event).pack())
        .toList();
  }

  private ItemStack coins(int amount) {
    return stack(Specs.marked("sunflower", amount, COIN));
  }

  private List<Event> take(long after, int amount) {
    return apply(new Action.Take(ada.getUniqueId(), after, COIN, amount));
  }

  private Event given(long number, GiveOutcome outcome) {
    return new Event.Given(ada.getUniqueId(), number, outcome);
  }
}
