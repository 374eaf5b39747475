package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Hands;
import dev.quarryruins.mock.TestGenerated;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Sky;
import dev.quarryruins.protocol.WatchedBox;
import dev.quarryruins.protocol.Weather;
import dev.quarryruins.protocol.WorldStructure;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.block.BlockRedstoneEvent;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.util.BoundingBox;
import org.junit.jupiter.api.Test;

/** The sky, light, structures, notable blocks and redstone. */
class LandReadingTest extends WithMarkedItems {
  @Test
  void theShimsOwnTimeIsToldOnceASecond() {
    core.times.clear();
    ticks(60);
    assertEquals(List.of(20, 20, 20), core.times.stream().map(Event.TimeSpent::ticks).toList());
  }

  @Test
  void theSkyIsToldOnceASecond() {
    world.setFullTime(37_000);

    world.setThundering(true);
    assertEquals(Weather.CLEAR, skyAfterASecond().weather());
    world.setStorm(true);
    Sky sky = skyAfterASecond();
    long age = world.getGameTime() - sky.gameTicks();
    assertTrue(age >= 0 && age < 20);
    assertEquals(
        new Sky(
            world.getFullTime() - age, sky.gameTicks(), Weather.THUNDER, new BlockPos(0, 64, 0)),
        sky);
    world.setThundering(false);
    assertEquals(Weather.RAIN, skyAfterASecond().weather());
  }

  @Test
  void aNewWorldsSkyFollowsIt() {
    new WorldLoadEvent(server.addTestWorld("late")).callEvent();
    assertEquals(
        List.of(Event.WorldLoaded.class, Event.SkySeen.class),
        everything().stream().limit(2).map(Object::getClass).toList());
  }

  @Test
  void lightIsReadWhereTheChunkIsLoaded() {
    world.getBlockAt(1, 64, 1).setLightFromSky((byte) 9);
    assertEquals(
        List.of(new Event.LightRead(1, new int[] {9, 0})),
        apply(
            new Action.ReadLight(
                1, world.getUID(), List.of(new BlockPos(1, 64, 1), new BlockPos(500, 64, 1)))));
  }

  @Test
  void structuresAreReadPieceByPieceAndLoadNoChunk() {
    world.structures.add(
        new TestGenerated(
            org.bukkit.generator.structure.Structure.ANCIENT_CITY,
            List.of(new BoundingBox(-3, -50, 1, 20, -40, 9))));
    assertEquals(
        List.of(
            new Event.StructuresRead(
                1,
                List.of(
                    new WorldStructure(
                        "minecraft:ancient_city", List.of(box(-3, -50, 1, 20, -40, 9))))),
            new Event.StructuresRead(2, List.of())),
        apply(
            new Action.ReadStructures(1, origin),
            new Action.ReadStructures(2, new ChunkPos(world.getUID(), 1, 0))));
    assertEquals(0, world.blockingLoads);
  }

  @Test
  void aBrokenBlockIsToldIfNotableOrWatchedAndNotCancelled() {
    apply(new Action.SetNotableBlocks(List.of("minecraft:bell")));
    Hands.mine(ada, block(Material.DIRT));
    Hands.mine(ada, block(Material.BELL));
    assertEquals(List.of(broken("bell")), heard());
    assertEquals(List.of(), core.queries);
    watch();
    Hands.mine(ada, block(Material.DIRT));
    otherPlugin(BlockBreakEvent.class, event -> event.setCancelled(true));
    Hands.mine(ada, block(Material.BELL));
    assertEquals(List.of(broken("dirt")), heard());
  }

  @Test
  void onlyARisingCurrentInAWatchedBoxIsTold() {
    Block lever = block(Material.LEVER);
    new BlockRedstoneEvent(lever, 0, 15).callEvent();
    assertEquals(List.of(), heard());
    watch();
    new BlockRedstoneEvent(lever, 0, 15).callEvent();
    new BlockRedstoneEvent(lever, 3, 15).callEvent();
    new BlockRedstoneEvent(lever, 15, 0).callEvent();
    assertEquals(List.of(new Event.Powered(place(5, 64, 5))), heard());
  }

  private Sky skyAfterASecond() {
    core.events.clear();
    ticks(20);
    return only(Event.SkySeen.class, core.events).sky();
  }

  private void watch() {
    apply(new Action.Watch(origin, List.of(new WatchedBox(box(5, 64, 5, 5, 64, 5), false))));
  }

  private Event broken(String block) {
    return new Event.BlockBroken(place(5, 64, 5), "minecraft:" + block, ada.getUniqueId());
  }
}
