package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import dev.quarryruins.mock.Specs;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Gesture;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.protocol.WatchedBox;
import dev.quarryruins.server.Places;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event.Result;
import org.bukkit.event.inventory.ClickType;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerItemDamageEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Right-clicks, brushing and the two keys, as the core is asked about them. */
class ItemUseTest extends WithMarkedItems {
  @Test
  void aMarkedItemIsAskedAboutOnceAClick() {
    ada.getInventory().setItemInMainHand(marked("sunflower"));
    ada.setSneaking(true);
    Hands.rightClick(ada, block(Material.CHEST));
    Hands.rightClick(ada, null);
    Query.UseItem use = only(Query.UseItem.class, core.queries);
    assertEquals(Specs.marked("sunflower", 1, COIN), use.item());
    assertTrue(use.sneaking());
    Event aim = new Event.PlayerAims(ada.getUniqueId(), Places.pos(block(Material.CHEST)));
    assertEquals(aim, core.events.removeLast());
    only(Event.Carries.class, core.events);
  }

  @ParameterizedTest
  @CsvSource({"STONE,1", "OAK_FENCE,1", "OAK_STAIRS,1", "CHEST,0", "LEVER,0", "OAK_DOOR,0"})
  void aBlockThatTakesTheClickKeepsItFromTheItem(Material type, int asked) {
    ada.getInventory().setItemInMainHand(marked("sunflower"));
    Hands.rightClick(ada, block(type));
    assertEquals(asked, core.queries.size());
  }

  @Test
  void aDeniedUseOfTheBlockIsTheEndOfTheClick() {
    watch();
    core.judge = query -> new Verdict.Deny();
    ada.getInventory().setItemInMainHand(marked("sunflower"));
    Hands.rightClick(ada, block(Material.STONE));
    assertFalse(only(Query.Use.class, core.queries).click().bypassesBlock());
  }

  @Test
  void aBrushWorksUnlessDeniedAndOtherItemsAreNotAskedAbout() {
    ada.getInventory().setItemInMainHand(new ItemStack(Material.STICK));
    Hands.rightClick(ada, null);
    assertEquals(List.of(), core.queries);
    ada.getInventory().setItemInMainHand(new ItemStack(Material.BRUSH));
    assertNotEquals(
        Result.DENY, Hands.rightClick(ada, block(Material.SUSPICIOUS_SAND)).useItemInHand());
    ticks(1);
    core.judge = query -> new Verdict.Deny();
    assertEquals(
        Result.DENY, Hands.rightClick(ada, block(Material.SUSPICIOUS_SAND)).useItemInHand());
  }

  @Test
  void aBrushingInALockedBoxIsAskedAboutOnlyAtItsEnd() {
    watch();
    core.judge =
        query ->
            query instanceof Query.Brush
                ? new Verdict.Find(false)
                : new Verdict.DenyBlocks(new int[] {0});
    assertFalse(Hands.brush(ada, block(Material.SUSPICIOUS_GRAVEL)));
    assertEquals(place(5, 64, 5), only(Query.Brush.class, core.queries).place());
    assertTrue(wears(Material.BRUSH));
  }

  @Test
  void theGamesOwnFindDropsAndMiningIsNotBrushing() {
    assertTrue(Hands.brush(ada, block(Material.SUSPICIOUS_SAND)));
    assertTrue(Hands.mine(ada, block(Material.SUSPICIOUS_SAND)));
    only(Query.Brush.class, core.queries);
  }

  @Test
  void aBrushIsSparedOnceAndOnlyInThatTick() {
    core.judge = query -> new Verdict.Find(true);
    Hands.brush(ada, block(Material.SUSPICIOUS_SAND));
    assertTrue(wears(Material.IRON_HELMET));
    assertFalse(wears(Material.BRUSH));
    assertTrue(wears(Material.BRUSH));
    Hands.brush(ada, block(Material.SUSPICIOUS_SAND));
    ticks(1);
    assertTrue(wears(Material.BRUSH));
  }

  @Test
  void aLeasedCreatureIsAskedAboutOnceAndItsDenialSparesTheHeldItem() {
    Entity zombie = spawn(spawning("zombie"));
    assertTrue(Hands.rightClickEntity(ada, zombie));
    only(Query.UseCreature.class, core.queries);
    ticks(1);
    core.queries.clear();
    core.judge = query -> new Verdict.Deny();
    ada.getInventory().setItemInMainHand(marked("sunflower"));
    assertFalse(Hands.rightClickEntity(ada, zombie));
    Hands.rightClick(ada, null);
    assertEquals(zombie.getUniqueId(), only(Query.UseCreature.class, core.queries).entity());
  }

  @Test
  void theSwapAndDropKeysAreAskedAboutButNotADropFromAWindow() {
    core.judge = query -> new Verdict.Deny();
    ItemStack dirt = new ItemStack(Material.DIRT);
    assertFalse(new PlayerSwapHandItemsEvent(ada, dirt, dirt).callEvent());
    assertFalse(new PlayerDropItemEvent(ada, Hands.loose(dirt)).callEvent());
    Hands.click(ada.getOpenInventory(), 20, ClickType.DROP);
    assertTrue(new PlayerDropItemEvent(ada, Hands.loose(dirt)).callEvent());
    ticks(1);
    ada.openInventory(server.createInventory(null, 9));
    assertTrue(new PlayerDropItemEvent(ada, Hands.loose(dirt)).callEvent());
    assertEquals(
        List.of(
            new Query.Gesture(ada.getUniqueId(), Gesture.SWAP_HANDS),
            new Query.Gesture(ada.getUniqueId(), Gesture.DROP)),
        core.queries);
  }

  @Test
  void aDropThatCouldNotGoBackIsNeverCancelled() {
    core.judge = query -> new Verdict.Deny();
    ada.fillInventory();
    assertTrue(
        new PlayerDropItemEvent(ada, Hands.loose(new ItemStack(Material.WATER_BUCKET)))
            .callEvent());
    ada.getInventory().setItemInMainHand(new ItemStack(Material.DIRT, 63));
    assertFalse(
        new PlayerDropItemEvent(ada, Hands.loose(new ItemStack(Material.DIRT))).callEvent());
  }

  private void watch() {
    apply(new Action.Watch(origin, List.of(new WatchedBox(box(0, 0, 0, 15, 99, 15), true))));
  }

  private boolean wears(Material tool) {
    return new PlayerItemDamageEvent(ada, new ItemStack(tool), 1, 1).callEvent();
  }
}
