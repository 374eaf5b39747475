package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.quarryruins.api.ClassProvider;
import dev.quarryruins.api.FactionProvider;
import dev.quarryruins.api.GrowthProvider;
import dev.quarryruins.api.Membership;
import dev.quarryruins.api.PartyProvider;
import dev.quarryruins.mock.Elsewhere;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Allegiance;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Standing;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingHooksTest extends OnScriptedCore {
  @Test
  void mmoCoreGivesLevelClassAndParty() {
    TestPlayer ada = join("ada");
    TestPlayer bob = join("bob");
    Elsewhere.install("MMOCore", Blank.class);
    assertEquals(new Standing(42, "MAGE", List.of(bob.getUniqueId()), null), standing(ada));
  }

  @ParameterizedTest
  @CsvSource({
    "FactionsUUID,Factions:7",
    "Factions,Factions:7",
    "Towny,Towny:00000000-0000-0000-0000-000000000007"
  })
  void aFactionPluginGivesTheFactionAndWhoIsAnElder(String plugin, String id) {
    TestPlayer ada = join("ada");
    Elsewhere.install(plugin, Blank.class);
    Elsewhere.role = "MODERATOR";
    assertEquals(new Allegiance.Faction(id, "Reds", true), standing(ada).allegiance());
    Elsewhere.role = "NORMAL";
    assertEquals(new Allegiance.Faction(id, "Reds", false), standing(ada).allegiance());
    Elsewhere.role = null;
    assertEquals(new Allegiance.Unaligned(), standing(ada).allegiance());
  }

  @Test
  void aProviderComesFirstAndOneThatFailsGivesNoAnswer() {
    TestPlayer ada = join("ada");
    JavaPlugin plugin = Elsewhere.install("MMOCore", Blank.class);
    var services = server.getServicesManager();
    services.register(GrowthProvider.class, player -> -3, plugin, ServicePriority.Normal);
    services.register(ClassProvider.class, player -> null, plugin, ServicePriority.Normal);
    services.register(PartyProvider.class, player -> null, plugin, ServicePriority.Normal);
    services.register(
        FactionProvider.class,
        player -> new Membership("x", null, true),
        plugin,
        ServicePriority.Normal);
    assertEquals(new Standing(0, "", null, new Allegiance.Unaligned()), standing(ada));
    assertEquals(1, takeWarnings("Calling MMOCore failed"));
  }

  private Standing standing(TestPlayer player) {
    ticks(45);
    List<Standing> heard = new ArrayList<>();
    for (Event event : heard()) {
      if (event instanceof Event.StandingChanged it && it.player().equals(player.getUniqueId())) {
        heard.add(it.standing());
      }
    }
    return only(Standing.class, heard);
  }
}
