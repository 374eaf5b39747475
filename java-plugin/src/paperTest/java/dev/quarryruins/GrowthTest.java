package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.api.ClaimProvider;
import dev.quarryruins.mock.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;

/** A bundled ruin grows by itself, through the built jar and its native library. */
class GrowthTest extends OnServer {
  /** The seed differs in each run, so the lottery has one ticket and one prize. */
  private static final String CONFIG =
      """
      generation:
        director:
          chunk-chance: 1
          live: { enabled: false }
          weights: [{ template: camp, weight: 1 }]
      performance: { millis-per-tick: 50 }
      ancient: { enabled: false }
      """;

  private static final int LOADED_RADIUS = 4;

  private TestPlayer admin;

  @BeforeEach
  void startInLandThatWasSeenBefore() throws IOException {
    JavaPlugin plugin = load(QuarryRuinsPlugin.class);
    Files.writeString(plugin.getDataFolder().toPath().resolve("config.yml"), CONFIG);
    server.getPluginManager().enablePlugin(plugin);
    admin = server.join("admin", world.at(200, 64, 8));
    admin.setOp(true);
    world.inhabitedTicks = 1;
    for (int x = -LOADED_RADIUS; x <= LOADED_RADIUS; x++) {
      for (int z = -LOADED_RADIUS; z <= LOADED_RADIUS; z++) {
        if (x != 0 || z != 0) {
          world.load(x, z);
        }
      }
    }
    world.inhabitedTicks = 0;
    ticks(2);
  }

  @Test
  void aNewChunkGrowsARuinAndNoChunkIsLoadedForIt() {
    world.load(0, 0);
    until("the admin is told", () -> admin.wasTold("has grown as ruin #1"));

    assertTrue(world.changes().size() > 200, () -> world.changes().toString());
    assertTrue(world.changes().stream().anyMatch(block -> block.startsWith("CHEST ")));
    assertTrue(run(admin, "why camp").contains("1 grown"), () -> admin.told().toString());
    assertEquals(0, world.blockingLoads);
    assertEquals(81, world.getLoadedChunks().length);
    until("the chunks are let go", world.tickets::isEmpty);
    forgiveDroppedProperties();
  }

  @Test
  void aProvidersClaimRefusesItAndWhySaysSo() {
    ClaimProvider everywhere = (in, minX, minZ, maxX, maxZ) -> true;
    server
        .getServicesManager()
        .register(
            ClaimProvider.class,
            everywhere,
            MockBukkit.createMockPlugin("Plots"),
            ServicePriority.Normal);
    world.load(0, 0);
    until("the spot is refused", () -> run(admin, "why camp").contains("a claim in Plots"));

    ticks(100);
    assertEquals(List.of(), world.changes());
    assertFalse(admin.wasTold("has grown"));
  }
}
