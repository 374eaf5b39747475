package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.quarryruins.host.Area;
import dev.quarryruins.mock.Deeds;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Objection;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.World;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each hook against its stand-in. None of the box's chunks is loaded. */
class ClaimHooksTest extends OnScriptedCore {
  /** It reaches one block into the chunks along each of its four sides. */
  private static final Bounds BOX = box(-81, 60, 79, -32, 70, 112);

  @BeforeEach
  void noLandIsClaimed() {
    Deeds.reset();
  }

  @ParameterizedTest
  @EnumSource
  void oneClaimedBlockInAnyCornerRefusesTheBox(ClaimPlugin plugin) {
    plugin.install();
    assertNull(vet(BOX, false));
    for (int x : List.of(-81, -32)) {
      for (int z : List.of(79, 112)) {
        Deeds.ALL.clear();
        claim(world, x, z);
        assertEquals(new Objection.Claim(plugin.pluginName), vet(BOX, false));
        assertEquals(new Objection.Claim(plugin.pluginName), vet(BOX, true));
      }
    }
    assertEquals(0, world.blockingLoads);
  }

  @ParameterizedTest
  @EnumSource
  void claimsInTheNextChunksOrInAnotherWorldDoNot(ClaimPlugin plugin) {
    plugin.install();
    claim(world, -97, 90);
    claim(world, -16, 90);
    claim(world, -50, 63);
    claim(world, -50, 128);
    claim(server.addTestWorld("other"), -50, 90);
    assertNull(vet(BOX, false));
  }

  @ParameterizedTest
  @EnumSource
  void aPluginThatThrowsRefusesUntilItAnswersAgain(ClaimPlugin plugin) {
    plugin.install();
    Deeds.broken = true;
    assertEquals(
        new Objection.HookFailed(plugin.pluginName, "its index is corrupt"), vet(BOX, true));
    assertEquals(1, takeWarnings("Asking " + plugin.pluginName));
    Deeds.broken = false;
    assertNull(vet(BOX, true));
  }

  @ParameterizedTest
  @EnumSource
  void aDisabledPluginRefuses(ClaimPlugin plugin) {
    server.getPluginManager().disablePlugin(plugin.install());
    assertEquals(new Objection.HookFailed(plugin.pluginName, "it is disabled"), vet(BOX, true));
  }

  @ParameterizedTest
  @CsvSource({
    "WORLD_GUARD, its regions of world are not loaded",
    "GRIEF_PREVENTION, it has not loaded its claims",
    "TOWNY, it is in safe mode",
    "SABER_FACTIONS, it has not finished loading"
  })
  void aPluginThatIsNotReadyRefuses(ClaimPlugin plugin, String reason) {
    Deeds.ready = false;
    plugin.install();
    assertEquals(new Objection.HookFailed(plugin.pluginName, reason), vet(BOX, true));
  }

  @Test
  void aHookThatCouldNotLinkTriesAgain() {
    Deeds.ready = false;
    ClaimPlugin.LANDS.install();
    assertInstanceOf(Objection.HookFailed.class, vet(BOX, true));
    assertEquals(1, takeWarnings("Asking Lands"));
    Deeds.ready = true;
    assertNull(vet(BOX, true));
  }

  @Test
  void aWorldWithWorldGuardsRegionsTurnedOffIsFree() {
    Deeds.worldGuardUsesRegions = false;
    ClaimPlugin.WORLD_GUARD.install();
    assertNull(vet(BOX, true));
  }

  @Test
  void griefPreventionsClaimsEndAtTheirOwnEdgeAndNotTheChunks() {
    ClaimPlugin.GRIEF_PREVENTION.install();
    claim(world, -82, 90);
    claim(world, -50, 113);
    assertNull(vet(BOX, true));
  }

  @ParameterizedTest
  @CsvSource({"1", "5", "24"})
  void townysPlotsAreFoundAtAnySize(int side) {
    Deeds.townBlockSize = side;
    ClaimPlugin.TOWNY.install();
    claim(world, -54, 103);
    assertEquals(new Objection.Claim("Towny"), vet(BOX, true));
  }

  @Test
  void everyPluginIsAskedAndLoadsBeforeThisOne() {
    ClaimPlugin.WORLD_GUARD.install();
    ClaimPlugin.FACTIONS_UUID.install();
    claim(world, -90, 70);
    assertEquals(new Objection.Claim("FactionsUUID"), vet(BOX, true));
    List<String> before =
        server
            .getPluginManager()
            .getPlugin("QuarryRuins")
            .getPluginMeta()
            .getPluginSoftDependencies();
    assertEquals(
        List.of(),
        Stream.of(ClaimPlugin.values()).filter(it -> !before.contains(it.pluginName)).toList());
  }

  private static void claim(World world, int x, int z) {
    Deeds.ALL.add(new Deeds.Deed(world, new Area(x, z, x, z)));
  }
}
