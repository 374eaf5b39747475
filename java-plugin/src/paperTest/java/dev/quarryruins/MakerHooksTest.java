package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.Elsewhere;
import dev.quarryruins.mock.Specs;
import dev.quarryruins.mock.TestNpc;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.CreatureSpec;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.GiveOutcome;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.Npc;
import dev.quarryruins.protocol.SpawnRefusal;
import dev.quarryruins.protocol.Tenure;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.Indyuce.mmoitems.MMOItems;
import org.bukkit.Material;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Items and creatures that other plugins make. */
class MakerHooksTest extends OnScriptedCore {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "MMOItems:sword:",
        "ItemsAdder:",
        "Nexo:",
        "CraftEngine:",
        "MythicMobs:",
        "NeigeItems:",
        "QinhItems:"
      })
  void eachPluginMakesItsItemAndNoOther(String prefix) {
    TestPlayer ada = join("ada");
    String plugin = prefix.substring(0, prefix.indexOf(':'));
    Elsewhere.install(plugin, plugin.equals("MMOItems") ? MMOItems.class : Blank.class);
    List<Item> items =
        List.of(
            Specs.item(prefix + "CUTLASS", 2, null, List.of(), List.of()),
            Specs.item(prefix + "SPOON", 1, null, List.of(), List.of()));
    Event.Given given =
        only(Event.Given.class, apply(new Action.Give(ada.getUniqueId(), 0, items)));
    assertEquals(new Event.Given(ada.getUniqueId(), 1, GiveOutcome.UNKNOWN_ITEM), given);
    assertEquals(2, ada.getInventory().all(Material.IRON_SWORD).size());
    assertEquals(1, takeWarnings("SPOON"));
  }

  @Test
  void mythicMobsSpawnsItsMobAtTheLevel() {
    Elsewhere.install("MythicMobs", Blank.class);
    assertEquals(Set.of("level-7"), spawn(spawning(mythic("Boss"))).getScoreboardTags());
    assertEquals(
        SpawnRefusal.UNKNOWN_MOB,
        only(Event.SpawnRefused.class, apply(spawning(mythic("Nobody")))).refusal());
  }

  @Test
  void aCitizenGetsItsSkinAndIsDestroyedWithItsCreature() {
    Elsewhere.install("Citizens", Blank.class);
    CreatureSpec spec =
        Specs.creature("minecraft:villager", Tenure.FIGHT, new Npc(0, true, "jeb_"));
    UUID entity = spawn(spawning(spec)).getUniqueId();
    assertEquals("jeb_", TestNpc.last.skin.skin);
    apply(new Action.Despawn(entity));
    assertTrue(TestNpc.last.destroyed);

    spawn(spawning(spec));
    assertFalse(TestNpc.last.destroyed);
    shim.stop();
    assertTrue(TestNpc.last.destroyed);
  }

  private Action.Spawn spawning(CreatureSpec spec) {
    return new Action.Spawn("lease", place(3, 64, 4), spec, 1);
  }

  private static CreatureSpec mythic(String name) {
    return new CreatureSpec(
        "MythicMobs:" + name, 7, Tenure.FIGHT, null, null, null, 1, 1, null, List.of());
  }
}
