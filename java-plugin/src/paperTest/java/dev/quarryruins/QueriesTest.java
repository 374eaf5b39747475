package dev.quarryruins;

import static org.bukkit.event.block.Action.RIGHT_CLICK_BLOCK;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestInventories;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Click;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.protocol.WatchedBox;
import dev.quarryruins.routes.Attempt;
import dev.quarryruins.routes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bukkit.Material;
import org.bukkit.TreeType;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.BlockState;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.FallingBlock;
import org.bukkit.entity.Horse;
import org.bukkit.entity.Item;
import org.bukkit.entity.minecart.RideableMinecart;
import org.bukkit.event.Event.Result;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockFertilizeEvent;
import org.bukkit.event.block.BlockPlaceEvent;
import org.bukkit.event.block.SpongeAbsorbEvent;
import org.bukkit.event.entity.EntityChangeBlockEvent;
import org.bukkit.event.inventory.InventoryOpenEvent;
import org.bukkit.event.player.PlayerBucketEmptyEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.world.StructureGrowEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mockbukkit.mockbukkit.entity.MobMock;
import org.mockbukkit.mockbukkit.inventory.PlayerInventoryViewMock;

/** What the shim asks about each route, with one watched block. */
class QueriesTest extends OnScriptedCore {
  private static final BlockPos WATCHED = new BlockPos(8, 65, 8);

  private final Block watched = world.getBlockAt(8, 65, 8);
  private TestPlayer ada;

  @BeforeEach
  void watchOneBlock() {
    ada = join("ada");
    apply(new Action.Watch(origin, List.of(new WatchedBox(new Bounds(WATCHED, WATCHED), true))));
    core.judge =
        query ->
            query instanceof Query.Change change
                ? new Verdict.DenyBlocks(new int[] {change.blocks().indexOf(WATCHED)})
                : new Verdict.Deny();
  }

  @ParameterizedTest
  @MethodSource("dev.quarryruins.routes.Attempt#all")
  void aWatchedBlockIsAskedAboutOnceAndTheVerdictKept(Attempt attempt) {
    assertFalse(attempt.goesAhead().test(new Scene(watched, ada)));
    Query.Change change = only(Query.Change.class, core.queries);
    assertEquals(attempt.route(), change.route());
    assertEquals(
        attempt.byPlayer() ? ada.getUniqueId() : null,
        change.actor() == null ? null : change.actor().player());

    core.judge = query -> new Verdict.Allow();
    assertTrue(attempt.goesAhead().test(new Scene(watched, ada)));
  }

  @ParameterizedTest
  @MethodSource("dev.quarryruins.routes.Attempt#all")
  void theBlockBesideItNeverReachesTheCore(Attempt attempt) {
    assertTrue(attempt.goesAhead().test(new Scene(watched.getRelative(BlockFace.WEST), ada)));
    assertEquals(List.of(), core.queries);
    assertEquals(List.of(), heard());
  }

  @Test
  void aDoorHasAnotherHalfAndAStairHasNone() {
    Block above = watched.getRelative(BlockFace.UP);
    above.setBlockData(server.createBlockData("minecraft:oak_door[half=upper]"));
    assertFalse(new BlockBreakEvent(above, ada).callEvent());
    above.setBlockData(server.createBlockData("minecraft:oak_stairs[half=top]"));
    assertTrue(new BlockBreakEvent(above, ada).callEvent());
  }

  @Test
  void aDeniedSaplingGrowsNoPartOfItsTree() {
    List<BlockState> crown = new ArrayList<>(List.of(world.getBlockAt(9, 69, 8).getState()));
    assertFalse(
        new StructureGrowEvent(watched.getLocation(), TreeType.TREE, false, null, crown)
            .callEvent());
    assertFalse(new BlockFertilizeEvent(watched, ada, crown).callEvent());
  }

  @Test
  void aBlockThatMayNotLandDropsAndOneThatMayNotFallDoesNot() {
    BlockData anvil = Material.ANVIL.createBlockData();
    FallingBlock falling = world.spawn(watched.getLocation(), FallingBlock.class);
    falling.setBlockData(anvil);
    falling.setDropItem(true);
    assertFalse(
        new EntityChangeBlockEvent(falling, watched, Material.AIR.createBlockData()).callEvent());
    assertFalse(new EntityChangeBlockEvent(falling, watched, anvil).callEvent());
    assertEquals(
        List.of(new ItemStack(Material.ANVIL)),
        world.getEntitiesByClass(Item.class).stream().map(Item::getItemStack).toList());
  }

  @Test
  void aTiltingDripleafIsAStep() {
    watched.setType(Material.BIG_DRIPLEAF);
    new EntityChangeBlockEvent(ada, watched, watched.getBlockData()).callEvent();
    assertEquals(
        new Route.Step("minecraft:big_dripleaf"), only(Query.Change.class, core.queries).route());
  }

  @Test
  void aListThatCannotBeTrimmedCancelsItsEvent() {
    assertFalse(
        new SpongeAbsorbEvent(world.getBlockAt(7, 65, 8), List.of(watched.getState())).callEvent());
  }

  @Test
  void workstationsRidingAndMobsAreNotAskedAbout() {
    assertTrue(
        new InventoryOpenEvent(
                new PlayerInventoryViewMock(ada, TestInventories.workstation(watched)))
            .callEvent());
    assertTrue(
        new PlayerInteractEntityEvent(
                ada, world.spawn(watched.getLocation(), RideableMinecart.class))
            .callEvent());
    assertFalse(
        ((MobMock) world.spawn(watched.getLocation(), Horse.class))
            .simulateDamage(1, ada)
            .isCancelled());
    assertEquals(List.of(), core.queries);
  }

  @Test
  void aClickIsDescribedAndADenialStopsBlockAndItem() {
    watched.setType(Material.SPAWNER);
    ItemStack egg = new ItemStack(Material.COW_SPAWN_EGG);
    ada.getInventory().setItemInOffHand(egg);
    ada.setSneaking(true);
    PlayerInteractEvent event =
        new PlayerInteractEvent(
            ada, RIGHT_CLICK_BLOCK, egg, watched, BlockFace.UP, EquipmentSlot.OFF_HAND);
    event.callEvent();
    assertEquals(
        new Click(place(8, 65, 8), "minecraft:spawner", "minecraft:cow_spawn_egg", false, true),
        only(Query.Use.class, core.queries).click());
    assertEquals(
        List.of(Result.DENY, Result.DENY),
        List.of(event.useInteractedBlock(), event.useItemInHand()));
  }

  @Test
  void aClickThatAnotherPluginCancelledIsNotAskedAbout() {
    otherPlugin(PlayerInteractEvent.class, event -> event.setCancelled(true));
    new PlayerInteractEvent(ada, RIGHT_CLICK_BLOCK, null, watched, BlockFace.UP, EquipmentSlot.HAND)
        .callEvent();
    assertEquals(List.of(), core.queries);
  }

  @Test
  void aPlacementIsReportedOnlyIfNothingCancelledIt() {
    core.judge = query -> new Verdict.Allow();
    watched.setType(Material.DIRT);
    ItemStack held = new ItemStack(Material.DIRT);
    Supplier<BlockPlaceEvent> placing =
        () ->
            new BlockPlaceEvent(
                watched, watched.getState(), watched, held, ada, true, EquipmentSlot.HAND);
    placing.get().callEvent();
    new PlayerBucketEmptyEvent(
            ada, watched, watched, BlockFace.UP, Material.COD_BUCKET, held, EquipmentSlot.HAND)
        .callEvent();
    otherPlugin(BlockPlaceEvent.class, event -> event.setCancelled(true));
    placing.get().callEvent();
    assertEquals(
        List.of(
            new Event.BlockPlaced(place(8, 65, 8), "minecraft:dirt", ada.getUniqueId()),
            new Event.BlockPlaced(place(8, 65, 8), "minecraft:water", ada.getUniqueId())),
        heard());
  }
}
