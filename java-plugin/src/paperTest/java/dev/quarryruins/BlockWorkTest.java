package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockEntity;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Fill;
import dev.quarryruins.protocol.Occupant;
import dev.quarryruins.protocol.Stamp;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.BlockState;
import org.bukkit.block.Campfire;
import org.bukkit.block.Chest;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.loot.LootTable;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.inventory.ItemStackMock;

class BlockWorkTest extends OnScriptedCore {
  private static final NamespacedKey STAMP_KEY = NamespacedKey.fromString("quarryruins:stamp/a");
  private static final Bounds CHEST = box(1, 64, 1, 1, 64, 1);

  @BeforeEach
  void hold() {
    apply(new Action.HoldChunk(origin, false));
  }

  @Test
  void aWriteSetsItsCellsAndTheStampAndNamesWhoStandsThere() {
    TestPlayer ada = join("ada");
    List<String> palette = List.of("minecraft:gold_block", "minecraft:glass");
    assertEquals(
        List.of(
            new Event.BlocksWritten(
                1, List.of(new Occupant(ada.getUniqueId(), new BlockPos(8, 64, 8))), List.of())),
        apply(
            write(
                new Blocks(box(7, 63, 8, 8, 64, 8), palette, new int[] {1, 0, 0, 2}, List.of()))));
    assertEquals(
        Set.of("GOLD_BLOCK at 7.0,63.0,8.0", "GLASS at 8.0,64.0,8.0"), Set.copyOf(world.changes()));
    assertEquals(5, stamp());
  }

  @Test
  void aReadListsEachStateOnce() {
    Bounds bounds = box(0, 63, 0, 1, 64, 0);
    assertEquals(
        new Blocks(
            bounds, List.of("minecraft:stone", "minecraft:air"), new int[] {1, 1, 2, 2}, List.of()),
        read(bounds, true));
  }

  @Test
  void aChestIsCapturedWithItsWindowClosedOverwrittenWithoutSpillingAndRestored() {
    TestPlayer ada = join("ada");
    ada.openInventory(placeChest());
    assertEquals(List.of(), read(CHEST, false).blockEntities());
    Blocks snapshot = read(CHEST, true);
    assertEquals(List.of(), chest().getViewers());

    apply(write(one("minecraft:dirt")));
    assertEquals(List.of(), world.spilled);

    assertEquals(List.of(), only(Event.BlocksWritten.class, apply(write(snapshot))).problems());
    assertEquals(new ItemStack(Material.EMERALD, 9), chest().getItem(4));
    assertEquals(
        snapshot.palette().getFirst(), world.getBlockAt(1, 64, 1).getBlockData().getAsString());
  }

  @Test
  void aChestWrittenOverAChestIsANewOne() {
    placeChest();
    BlockState before = world.getBlockAt(1, 64, 1).getState();
    apply(write(one("minecraft:chest")));
    assertTrue(chest().isEmpty());
    assertNotSame(before, world.getBlockAt(1, 64, 1).getState());
  }

  @Test
  void aLootTableAndACampfiresFoodGoBeforeTheirBlocksDo() {
    placeChest();
    Chest chest = (Chest) world.getBlockAt(1, 64, 1).getState();
    chest.setLootTable(
        (LootTable)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {LootTable.class},
                (table, method, args) -> null));
    world.getBlockAt(2, 64, 1).setType(Material.CAMPFIRE);
    Campfire campfire = (Campfire) world.getBlockAt(2, 64, 1).getState();
    campfire.setItem(3, new ItemStackMock(Material.BEEF));

    apply(
        write(
            new Blocks(
                box(1, 64, 1, 2, 64, 1), List.of("minecraft:air"), new int[] {1, 1}, List.of())));

    assertEquals(List.of(), world.changes());
    assertTrue(chest.getLootTable() == null);
    assertNull(campfire.getItem(3));
  }

  @Test
  void aBlockEntityThatCannotBeCopiedIsMarkedAndTheReadGoesOn() {
    // MockBukkit throws when asked for a jukebox's inventory, as a server may for a damaged one.
    world.getBlockAt(0, 64, 1).setType(Material.JUKEBOX);
    placeChest();
    Blocks blocks = read(box(0, 64, 1, 1, 64, 1), true);
    assertEquals(0, blocks.cells()[0]);
    assertEquals(1, only(BlockEntity.class, blocks.blockEntities()).cell());
    assertEquals(1, takeWarnings("Copying a block entity"));
  }

  @Test
  void aLecternWithNoBookIsNotUpdated() {
    List<BlockEntity> unreadable = List.of(new BlockEntity(0, new byte[] {1}));
    Blocks lectern =
        new Blocks(CHEST, List.of("minecraft:lectern[has_book=false]"), new int[] {1}, unreadable);
    assertEquals(List.of(), only(Event.BlocksWritten.class, apply(write(lectern))).problems());
  }

  @Test
  void whatTheServerCannotMakeIsNamedAndTheRestIsWritten() {
    List<String> palette =
        List.of("minecraft:no_such_block", "minecraft:chest", "minecraft:dirt[wet=true]");
    List<BlockEntity> damaged = List.of(new BlockEntity(1, new byte[] {1, 2, 3}));
    List<String> problems =
        only(
                Event.BlocksWritten.class,
                apply(
                    write(
                        new Blocks(
                            box(0, 64, 0, 2, 64, 0), palette, new int[] {1, 2, 3}, damaged))))
            .problems();
    assertEquals(3, problems.size(), problems::toString);
    assertTrue(problems.getLast().contains("1 64 0"), problems::toString);
    assertEquals(
        Set.of("CHEST at 1.0,64.0,0.0", "DIRT at 2.0,64.0,0.0"), Set.copyOf(world.changes()));
  }

  @Test
  void aLargeWriteIsSpreadOverTicksAndStampedLast() {
    int[] cells = new int[256];
    Arrays.fill(cells, 1);
    Blocks layer =
        new Blocks(box(0, 70, 0, 15, 70, 15), List.of("minecraft:glass"), cells, List.of());
    assertEquals(List.of(), apply(new Action.SetBudget(0), write(layer)));
    int begun = world.changes().size();
    assertTrue(begun > 0 && begun < 256, () -> begun + " cells");
    assertNull(stamp());
    ticks(20);
    only(Event.BlocksWritten.class, heard());
    assertEquals(256, world.changes().size());
  }

  @Test
  void workOnAChunkThatIsNotHeldFailsAndSetsNoStamp() {
    assertEquals(
        List.of(new Event.BlockWorkFailed(1, "chunk 0 0 is not held")),
        apply(new Action.ReleaseChunk(origin), write(one("minecraft:dirt"))));
    assertEquals(List.of(), world.changes());
    assertNull(stamp());
    assertEquals(1, takeWarnings("is not held"));
  }

  @Test
  void aStampThatCannotBeKeptFailsBeforeAnyBlockChanges() {
    only(
        Event.BlockWorkFailed.class,
        apply(
            new Action.WriteBlocks(
                1, world.getUID(), one("minecraft:dirt"), new Stamp("Not a key", 1))));
    assertEquals(List.of(), world.changes());
    assertEquals(1, takeWarnings("Not a key"));
  }

  @Test
  void aProbeTellsTheFillsApartAndLoadsNoChunk() {
    List<Material> row =
        List.of(
            Material.AIR,
            Material.SHORT_GRASS,
            Material.RED_CARPET,
            Material.SNOW,
            Material.OAK_SLAB,
            Material.IRON_BARS,
            Material.STONE,
            Material.WATER,
            Material.KELP,
            Material.LAVA,
            Material.MAGMA_BLOCK,
            Material.POWDER_SNOW);
    for (int i = 0; i < row.size(); i++) {
      world.getBlockAt(4 + i, 64, 0).setType(row.get(i));
    }
    assertEquals(
        List.of(
            new Event.Probed(
                1,
                List.of(
                    Fill.OPEN,
                    Fill.OPEN,
                    Fill.COVER,
                    Fill.COVER,
                    Fill.PARTIAL,
                    Fill.PARTIAL,
                    Fill.SOLID,
                    Fill.WATER,
                    Fill.WATER,
                    Fill.LAVA,
                    Fill.HAZARD,
                    Fill.HAZARD,
                    Fill.UNKNOWN)),
            new Event.Probed(2, List.of(Fill.OPEN, Fill.UNKNOWN))),
        apply(
            new Action.Probe(1, world.getUID(), box(4, 64, 0, 16, 64, 0)),
            new Action.Probe(2, world.getUID(), box(0, 319, 0, 0, 320, 0))));
  }

  private Inventory placeChest() {
    world.getBlockAt(1, 64, 1).setBlockData(server.createBlockData("minecraft:chest[facing=east]"));
    chest().setItem(4, new ItemStack(Material.EMERALD, 9));
    return chest();
  }

  private Inventory chest() {
    return ((Chest) world.getBlockAt(1, 64, 1).getState()).getBlockInventory();
  }

  private Blocks read(Bounds bounds, boolean capture) {
    return only(
            Event.BlocksRead.class,
            apply(new Action.ReadBlocks(1, world.getUID(), bounds, capture)))
        .blocks();
  }

  private Action write(Blocks blocks) {
    return new Action.WriteBlocks(1, world.getUID(), blocks, new Stamp("a", 5));
  }

  private Integer stamp() {
    return world.load(0, 0).getPersistentDataContainer().get(STAMP_KEY, PersistentDataType.INTEGER);
  }

  private static Blocks one(String state) {
    return new Blocks(CHEST, List.of(state), new int[] {1}, List.of());
  }
}
