package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.api.ClaimProvider;
import dev.quarryruins.mock.Deeds;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Objection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.event.HandlerList;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

/** Claim plugins that were here before the last start. */
class ClaimRosterTest extends OnScriptedCore {
  private static final Bounds BOX = box(0, 60, 0, 5, 70, 5);

  @Test
  void pluginsAndProvidersAreWrittenDown() throws IOException {
    Deeds.reset();
    ClaimPlugin.TOWNY.install();
    ClaimProvider none = (in, minX, minZ, maxX, maxZ) -> false;
    server
        .getServicesManager()
        .register(
            ClaimProvider.class,
            none,
            MockBukkit.createMockPlugin("Plots"),
            ServicePriority.Normal);
    assertNull(vet(BOX, true));
    assertEquals(List.of("Plots", "Towny"), Files.readAllLines(file()));
  }

  @Test
  void oneThatDidNotLoadRefusesUntilItsLineIsDeleted() throws IOException {
    restartWith("WorldGuard\r\n");
    Objection.HookFailed failed = assertInstanceOf(Objection.HookFailed.class, vet(BOX, true));
    assertEquals("WorldGuard", failed.by());
    assertTrue(failed.reason().contains("claim-plugins.txt"), failed::reason);
    restartWith("\n");
    assertNull(vet(BOX, true));
  }

  private void restartWith(String roster) throws IOException {
    server.getScheduler().cancelTasks(plugin());
    HandlerList.unregisterAll(plugin());
    Files.writeString(file(), roster);
    shim = new Shim(plugin(), core, SETUP);
    shim.start();
    heard();
  }

  private Path file() {
    return plugin().getDataFolder().toPath().resolve("claim-plugins.txt");
  }

  private JavaPlugin plugin() {
    return (JavaPlugin) server.getPluginManager().getPlugin("QuarryRuins");
  }
}
