package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.mock.TestWorld;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockTag;
import dev.quarryruins.protocol.Catalog;
import dev.quarryruins.protocol.Environment;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.server.Startups;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.block.Biome;
import org.bukkit.event.world.WorldLoadEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockbukkit.mockbukkit.MockBukkit;

/** What a survey learns of the land, besides what {@link VetTest} covers. */
class SurveyTest extends OnScriptedCore {
  @Test
  void aColumnsBiomesGoUpFromTheBottomInStepsOfFour() {
    world.setBiome(3, -64, 5, Biome.DEEP_DARK);
    world.setBiome(3, 64, 5, Biome.DESERT);
    List<String> expected = new ArrayList<>(Collections.nCopies(96, "minecraft:plains"));
    expected.set(0, "minecraft:deep_dark");
    expected.set(32, "minecraft:desert");
    assertEquals(
        List.of(
            new Event.BiomesRead(1, expected),
            new Event.BiomesRead(2, List.of()),
            new Event.BiomesRead(3, List.of())),
        apply(
            new Action.ReadBiomes(1, world.getUID(), 3, 5),
            new Action.ReadBiomes(2, world.getUID(), -1, 5),
            new Action.ReadBiomes(3, new UUID(0, 0), 3, 5)));
  }

  @Test
  void theCatalogNamesTheBiomes() {
    List<String> biomes = Startups.of(MockBukkit.createMockPlugin()).catalog().biomes();
    assertTrue(biomes.containsAll(List.of("minecraft:pale_garden", "minecraft:basalt_deltas")));
  }

  @Test
  void theCatalogNamesSoundsParticlesEffectsAndBlockTags() {
    Catalog catalog = Startups.of(MockBukkit.createMockPlugin()).catalog();
    assertTrue(catalog.sounds().contains("minecraft:block.bell.use"));
    assertTrue(catalog.particles().contains("minecraft:dust"));
    assertTrue(catalog.effects().contains("minecraft:darkness"));
    assertTrue(
        catalog
            .blockTags()
            .contains(
                new BlockTag(
                    "minecraft:campfires",
                    List.of("minecraft:campfire", "minecraft:soul_campfire"))));
  }

  @ParameterizedTest
  @CsvSource({"NORMAL, NORMAL", "NETHER, NETHER", "THE_END, END", "CUSTOM, CUSTOM"})
  void aWorldIsToldOfWithItsKind(World.Environment kind, Environment told) {
    TestWorld other = server.addTestWorld("other");
    other.setEnvironment(kind);
    new WorldLoadEvent(other).callEvent();
    assertEquals(told, only(Event.WorldLoaded.class, heard()).environment());
  }

  @ParameterizedTest
  @CsvSource({"7200, 7200", "-1, 0"})
  void aChunkIsToldOfWithItsInhabitedTime(long stored, long told) {
    world.load(0, 0).setInhabitedTime(stored);
    world.unload(0, 0, true);
    world.load(0, 0);
    assertEquals(new Event.ChunkLoaded(origin, List.of(), true, told), heard().getLast());
  }

  @Test
  void aReadNeedsNoHoldAndFailsQuietlyIfItsChunkGoes() {
    Action read = new Action.ReadBlocks(1, world.getUID(), box(0, 63, 0, 15, 64, 15), false);
    assertEquals(
        List.of("minecraft:stone", "minecraft:air"),
        only(Event.BlocksRead.class, apply(read)).blocks().palette());
    assertEquals(List.of(), apply(new Action.SetBudget(0), read));
    world.unload(0, 0, true);
    assertEquals(
        List.of(
            new Event.ChunkUnloaded(origin),
            new Event.BlockWorkFailed(1, "chunk 0 0 is not loaded")),
        heard());
    assertEquals(0, world.blockingLoads);
  }

  @Test
  void aBroadcastReachesThoseWithThePermission() {
    TestPlayer ada = join("ada");
    TestPlayer bo = join("bo");
    ada.setOp(true);
    apply(new Action.Broadcast("quarryruins.admin", "A ruin grew."));
    assertTrue(ada.wasTold("A ruin grew."));
    assertFalse(bo.wasTold("A ruin grew."));
  }
}
