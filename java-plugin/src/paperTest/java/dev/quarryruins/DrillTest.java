package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.bridge.CoreUnavailableException;
import dev.quarryruins.bridge.NativeCore;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import dev.quarryruins.server.Startups;
import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.event.block.BlockBreakEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.MobMock;

/** Real panics in the native core, in the middle of a fight. */
class DrillTest extends OnRealCore {
  private Shim shim;
  private int drills;

  /** Hosts the same data folder on a core that can be made to panic. */
  @BeforeEach
  void hostADrilledCore() throws CoreUnavailableException {
    server.getPluginManager().disablePlugin(plugin);
    NativeCore real = NativeCore.start(Startups.of(plugin));
    Core drilled =
        new Core() {
          @Override
          public Reply call(Request request) {
            return real.call(drills-- > 0 ? new Request.Drill() : request);
          }

          @Override
          public void close() {
            real.close();
          }
        };
    server.getCommandMap().clearCommands();
    server.getPluginManager().clearPlugins();
    plugin.getPluginMeta().getPermissions().forEach(server.getPluginManager()::removePermission);
    plugin = load(OnScriptedCore.Blank.class);
    server.getPluginManager().enablePlugin(plugin);
    shim = new Shim(plugin, drilled, real.setup());
    shim.start();
  }

  @AfterEach
  void stopShim() {
    shim.stop();
  }

  @Test
  void afterOnePanicTheFightStartsAgainAndCanBeWon() {
    buildCrypt();
    TestPlayer ada = enterCrypt("ada");
    MobMock old = mobs(EntityType.ZOMBIE).getFirst();
    drills = 1;
    assertFalse(mayBreakWall(ada));
    until("the old mobs are gone", old::isDead);
    untilMobs(3, 2, 0);
    clearCrypt(ada);
    assertTrue(mayBreakWall(ada));
    assertEquals(1, takeWarnings(""));
  }

  @Test
  void afterTooManyTheRuinStaysLocked() {
    buildCrypt();
    TestPlayer ada = enterCrypt("ada");
    drills = Integer.MAX_VALUE;
    ticks(50);
    int made = drills;
    ticks(5);
    assertEquals(made, drills, "the core is still being called");
    assertEquals(List.of(), mobs(EntityType.ZOMBIE));
    assertFalse(mayBreakWall(ada));
    assertTrue(new BlockBreakEvent(world.getBlockAt(-1, 63, 5), ada).callEvent());
    assertEquals(Integer.MAX_VALUE - made, takeWarnings(""));
  }
}
