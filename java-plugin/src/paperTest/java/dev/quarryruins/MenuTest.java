package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import dev.quarryruins.mock.Specs;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.mock.TestView;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Form;
import dev.quarryruins.protocol.Icon;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Mark;
import dev.quarryruins.protocol.Menu;
import dev.quarryruins.protocol.Pack;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.ScreenClick;
import dev.quarryruins.server.Marks;
import java.util.List;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.entity.HumanEntity;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.inventory.InventoryAction;
import org.bukkit.event.inventory.InventoryClickEvent;
import org.bukkit.event.inventory.InventoryCloseEvent;
import org.bukkit.event.inventory.InventoryDragEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Chest menus. */
@SuppressWarnings("deprecation") // The shim uses legacy text, which both servers have.
class MenuTest extends OnScriptedCore {
  /** Outside the window, an icon, an empty slot, and the player's own half. */
  private static final int[] SLOTS = {-999, 4, 5, 9, 40};

  private TestPlayer ada;

  @BeforeEach
  void open() {
    ada = join("ada");
    assertEquals(List.of(), apply(show(1, "Loot", Specs.item("diamond", 3))));
  }

  @Test
  void noClickOrDragGetsThroughAndOnlyPlainClicksAreReported() {
    assertEquals(List.of(), Hands.tryEverything(ada.getOpenInventory(), SLOTS));
    assertEquals(
        List.of(4, 5),
        heard().stream().map(event -> ((Event.ScreenClicked) event).click().index()).toList());
  }

  @ParameterizedTest
  @EnumSource
  void aClickIsReportedOnlyIfItIsAPlainOne(ClickType click) {
    Hands.click(ada.getOpenInventory(), 4, click);
    Set<ClickType> plain =
        Set.of(ClickType.LEFT, ClickType.RIGHT, ClickType.SHIFT_LEFT, ClickType.SHIFT_RIGHT);
    assertEquals(plain.contains(click) ? 1 : 0, heard().size());
  }

  @Test
  void aDoubleClickIsOneClick() {
    Hands.click(ada.getOpenInventory(), 4, ClickType.LEFT);
    ticks(3);
    Hands.click(ada.getOpenInventory(), 4, ClickType.LEFT);
    Hands.click(ada.getOpenInventory(), 4, ClickType.DOUBLE_CLICK);
    ticks(1);
    only(Event.ScreenClicked.class, heard());
    Hands.click(ada.getOpenInventory(), 4, ClickType.LEFT);
    only(Event.ScreenClicked.class, heard());
  }

  @Test
  void aRealChestIsNotAskedForItsHolderAsItCloses() {
    Inventory chest =
        new org.mockbukkit.mockbukkit.inventory.InventoryMock(null, InventoryType.CHEST) {
          @Override
          public InventoryHolder getHolder() {
            throw new AssertionError("it would load the chunk");
          }
        };
    new InventoryCloseEvent(new TestView(ada, chest)).callEvent();
    assertEquals(List.of(), heard());
  }

  @Test
  void nothingGetsThroughWhenAnotherPluginUncancels() {
    otherPlugin(InventoryClickEvent.class, event -> event.setCancelled(false));
    otherPlugin(InventoryDragEvent.class, event -> event.setCancelled(false));
    assertEquals(List.of(), Hands.tryEverything(ada.getOpenInventory(), SLOTS));
  }

  @Test
  void aClickIsCancelledBeforeAnythingCanThrow() {
    InventoryClickEvent click =
        new InventoryClickEvent(
            ada.getOpenInventory(),
            InventoryType.SlotType.CONTAINER,
            4,
            ClickType.LEFT,
            InventoryAction.PICKUP_ALL) {
          @Override
          public HumanEntity getWhoClicked() {
            throw new IllegalStateException("a handler throws");
          }
        };
    assertThrows(RuntimeException.class, click::callEvent);
    assertTrue(click.isCancelled());
  }

  @Test
  void nothingGetsThroughWhileTheCoreIsDownAndThenItCloses() {
    core.fault = new Reply.Down("it is down");
    ticks(1);
    assertEquals(List.of(), Hands.tryEverything(ada.getOpenInventory(), SLOTS));
    ticks(1);
    assertEquals(InventoryType.CRAFTING, ada.getOpenInventory().getType());
    assertEquals(1, takeWarnings("it is down"));
  }

  @Test
  void someoneElseWhoIsShownItTakesNothingAndIsNotHeard() {
    TestPlayer bob = join("bob");
    bob.openInventory(top());
    assertEquals(List.of(), Hands.tryEverything(bob.getOpenInventory(), SLOTS));
    assertEquals(List.of(), heard());
    shim.stop();
    assertEquals(InventoryType.CRAFTING, bob.getOpenInventory().getType());
    assertEquals(InventoryType.CRAFTING, ada.getOpenInventory().getType());
  }

  @Test
  void aChestWithTheSameTitleIsLeftAlone() {
    ada.openInventory(server.createInventory(null, 9, "Loot"));
    assertTrue(Hands.click(ada.getOpenInventory(), 4, ClickType.LEFT));
    assertEquals(List.of(closed(1)), heard());
  }

  @Test
  void thePackComesBeforeTheClick() {
    ada.getInventory().setItem(20, new ItemStack(Material.DIRT));
    Hands.click(ada.getOpenInventory(), 4, ClickType.LEFT);
    assertEquals(
        List.of(
            new Event.Carries(ada.getUniqueId(), new Pack(List.of(), null, 35)),
            new Event.ScreenClicked(
                new Actor(ada.getUniqueId(), List.of("quarryruins.command.help")),
                new ScreenClick(1, 4))),
        everything());
  }

  @Test
  void theSameScreenIsRedrawnInPlaceOrReopenedWithoutClosing() {
    Inventory first = top();
    assertEquals(new ItemStack(Material.DIAMOND, 3), first.getItem(4));
    assertEquals(List.of(), apply(show(1, "Loot", Specs.item("emerald", 200))));
    assertSame(first, top());
    assertEquals(new ItemStack(Material.EMERALD, 64), first.getItem(4));
    assertEquals(List.of(), apply(show(1, "Page 2", Specs.item("emerald", 1))));
    assertNotSame(first, top());
  }

  @Test
  void eachWayOfClosingIsReportedOnce() {
    assertEquals(List.of(closed(1)), apply(show(2, "Loot", Specs.item("diamond", 1))));
    assertEquals(List.of(), apply(new Action.CloseScreen(ada.getUniqueId(), 1)));
    assertEquals(List.of(closed(2)), apply(new Action.CloseScreen(ada.getUniqueId(), 2)));
    assertEquals(InventoryType.CRAFTING, ada.getOpenInventory().getType());
    apply(show(3, "Loot", Specs.item("diamond", 1)));
    ada.closeInventory();
    assertEquals(List.of(closed(3)), apply(show(4, "Loot", Specs.item("diamond", 1))));
    ada.disconnect();
    assertEquals(List.of(closed(4), new Event.PlayerQuit(ada.getUniqueId())), heard());
  }

  @Test
  void aMenuThatAnotherPluginRefusesIsClosed() {
    otherPlugin(InventoryOpenEvent.class, event -> event.setCancelled(true));
    assertEquals(List.of(closed(1), closed(2)), apply(show(2, "Loot", Specs.item("diamond", 1))));
  }

  @Test
  void anUnknownItemIsABarrierAndAnIconHasNoMark() {
    apply(show(1, "Loot", Specs.item("Nexo:ruby", 1, "§cRuby", List.of("§7Red"), List.of())));
    assertEquals(Material.BARRIER, top().getItem(4).getType());
    assertEquals("§cRuby", top().getItem(4).getItemMeta().getDisplayName());
    apply(show(1, "Loot", Specs.marked("sunflower", 1, new Mark("relic_coin", ""))));
    assertEquals(Material.SUNFLOWER, top().getItem(4).getType());
    assertNull(Marks.of(top().getItem(4)));
  }

  @Test
  void aFormFailsWithNoFloodgate() {
    assertEquals(
        List.of(closed(1), new Event.FormFailed(ada.getUniqueId(), 2)),
        apply(new Action.ShowForm(ada.getUniqueId(), 2, new Form("Loot", "", List.of("Take")))));
    assertEquals(InventoryType.CRAFTING, ada.getOpenInventory().getType());
  }

  private Action show(long screen, String title, Item icon) {
    return new Action.ShowMenu(
        ada.getUniqueId(), screen, new Menu(title, 1, List.of(new Icon(4, icon))));
  }

  private Event closed(long screen) {
    return new Event.ScreenClosed(ada.getUniqueId(), screen);
  }

  private Inventory top() {
    return ada.getOpenInventory().getTopInventory();
  }
}
