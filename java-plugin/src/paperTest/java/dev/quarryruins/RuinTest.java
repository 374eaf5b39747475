package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.Chunk;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.block.Chest;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Zombie;
import org.bukkit.inventory.ItemStack;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;

/** A ruin's whole life. */
class RuinTest extends OnRealCore {
  @Test
  void aRuinIsBuiltWakesFightsPaysSurvivesARestartAndGivesTheLandBack() {
    Block buried = world.getBlockAt(2, 63, 2);
    buried.setType(Material.CHEST);
    ((Chest) buried.getState()).getBlockInventory().setItem(3, new ItemStack(Material.EMERALD, 9));
    List<String> land = world.changes();

    String id = buildCrypt();
    assertEquals(Material.STONE_BRICKS, buried.getType());
    assertEquals(Material.CHEST, world.getBlockAt(5, 64, 9).getType());
    assertState("DORMANT", id);

    TestPlayer ada = enterCrypt("ada");
    assertState("ACTIVE", id);
    until("the stage has a bar", () -> !server.barsOf(ada).isEmpty());
    assertTrue(ada.wasTold("Test Crypt"));
    assertFalse(mayBreakWall(ada));
    assertFalse(clickChest(ada));
    until("the chest is said to be locked", () -> ada.wasTold("opens once the ruin is cleared"));

    kill(ada, EntityType.ZOMBIE, 2);
    restart(ada);
    untilMobs(1, 2, 0);
    kill(ada, EntityType.ZOMBIE, 1);
    kill(ada, EntityType.SKELETON, 2);
    untilMobs(0, 0, 1);
    until("the stage is named", () -> ada.wasTold("The Keeper"));
    assertEquals(0, ada.count(Material.DIAMOND));
    kill(ada, EntityType.WITHER_SKELETON, 1);
    until("the ruin is cleared", () -> ada.wasTold("Test Crypt falls silent"));

    clickChest(ada);
    clickChest(ada);
    until("the chest pays", () -> ada.count(Material.DIAMOND) > 0);
    restart(ada);
    assertState("CLEARED", id);
    assertFalse(clickChest(ada));
    until("the chest is said to be empty", () -> ada.wasTold("already emptied"));
    assertTrue(mayBreakWall(ada));

    ada.teleport(world.at(30, 64, 5));
    run(admin, "remove " + id);
    until("the land is restored", () -> admin.wasTold("is restored"));
    until("the chunk is let go", world.tickets::isEmpty);
    assertEquals(land, world.changes());
    assertEquals(
        new ItemStack(Material.EMERALD, 9),
        ((Chest) buried.getState()).getBlockInventory().getItem(3));
    assertEquals(List.of(), world.spilled);
    assertEquals(3, ada.count(Material.DIAMOND));
    assertEquals(0, world.blockingLoads);
  }

  @Test
  void aRewardWaitsWhileTheInventoryIsFull() {
    buildCrypt();
    TestPlayer ada = enterCrypt("ada");
    clearCrypt(ada);
    ada.fillInventory();
    clickChest(ada);
    until("the inventory is said to be full", () -> ada.wasTold("inventory is full"));
    assertEquals(0, ada.count(Material.DIAMOND));

    ada.getInventory().clear(5);
    run(ada, "reward");
    until("the reward arrives", () -> ada.count(Material.DIAMOND) > 0);
    assertEquals(3, ada.count(Material.DIAMOND));
  }

  @Test
  void aReloadInMidFightBringsBackTheSameMobsWithTheirWounds() {
    buildCrypt();
    TestPlayer ada = enterCrypt("ada");
    kill(ada, EntityType.SKELETON, 1);
    mobs(EntityType.SKELETON).getFirst().simulateDamage(15, ada);

    server.getPluginManager().disablePlugin(plugin);
    assertEquals(List.of(), mobs(EntityType.ZOMBIE));
    assertEquals(List.of(), server.barsOf(ada));
    server.getPluginManager().enablePlugin(plugin);

    assertFalse(mayBreakWall(ada));
    untilMobs(3, 1, 0);
    assertEquals(5, mobs(EntityType.SKELETON).getFirst().getHealth(), 0.01);
  }

  @Test
  void aLeasedMobThatWasThereBeforeThePluginIsRemoved() {
    server.getPluginManager().disablePlugin(plugin);
    Zombie leftover = world.spawn(world.at(1, 64, 1), Zombie.class);
    Zombie wild = world.spawn(world.at(1, 64, 1), Zombie.class);
    leftover
        .getPersistentDataContainer()
        .set(NamespacedKey.fromString("quarryruins:lease"), PersistentDataType.STRING, "old");
    server.getPluginManager().enablePlugin(plugin);
    assertEquals(List.of(wild), mobs(EntityType.ZOMBIE));
  }

  @Test
  void aDamagedDatabaseLeavesThePluginOffAndTheFileAlone() throws IOException {
    server.getPluginManager().disablePlugin(plugin);
    Path database = plugin.getDataFolder().toPath().resolve("quarryruins.db");
    assertTrue(Files.exists(database));
    String damage = "not a database\n".repeat(100);
    Files.writeString(database, damage);

    server.getPluginManager().enablePlugin(plugin);
    assertFalse(plugin.isEnabled());
    assertEquals(1, takeWarnings("quarryruins.db"));
    assertEquals(damage, Files.readString(database));
  }

  /** In a server's order: plugins stop first, and start before chunks and players return. */
  private void restart(TestPlayer player) {
    server.getPluginManager().disablePlugin(plugin);
    player.disconnect();
    for (Chunk chunk : world.getLoadedChunks()) {
      world.unload(chunk.getX(), chunk.getZ(), true);
    }
    server.getPluginManager().enablePlugin(plugin);
    loadChunksAroundOrigin();
    player.reconnect();
  }

  private void assertState(String state, String id) {
    String info = run(admin, "info " + id);
    assertTrue(info.contains(state), info);
  }
}
