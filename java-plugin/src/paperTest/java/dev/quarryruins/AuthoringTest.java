package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bukkit.Material;
import org.bukkit.block.Chest;
import org.bukkit.entity.Entity;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.Test;

/** A builder's way from blocks to a ruin that fights. */
class AuthoringTest extends OnRealCore {
  private static final ItemStack STORES = new ItemStack(Material.BREAD, 5);

  @Test
  void aSavedBuildIsPlacedWithItsChestAndFightsWithTheMobsOfTheEditor() throws IOException {
    saveHut();
    run(admin, "spawn hut 20 63 20 world 0");
    until("the ruin is built", () -> admin.wasTold("is built"));
    loadChunksAroundOrigin();
    assertEquals(Material.BRICKS, world.getBlockAt(24, 63, 24).getType());
    assertEquals(STORES, chestAt(21, 64, 23).getBlockInventory().getItem(2));

    admin.teleport(world.at(30, 64, 22));
    run(admin, "editor start hut");
    until("the ruin's box is drawn", () -> !admin.shown.isEmpty());
    admin.target = world.getBlockAt(22, 63, 21);
    run(admin, "editor set count 2");
    run(admin, "editor add");
    ticks(5);
    run(admin, "editor save");
    until("the blueprint is saved", () -> admin.wasTold("Any file that was there is kept"));

    Path folder = plugin.getDataFolder().toPath().resolve("templates/hut");
    assertTrue(Files.readString(folder.resolve("blueprint.yml")).contains("count: 2"));
    assertTrue(Files.exists(folder.resolve("blueprint.yml.bak")));
    untilMobs(2, 0, 0);
    until("the markers are gone", () -> admin.shown.stream().noneMatch(Entity::isValid));
  }

  @Test
  void aStagedRuinIsOnlyShownUntilItIsConfirmed() {
    saveHut();
    List<String> land = world.changes();
    admin.teleport(world.at(30, 64, 22));
    admin.target = world.getBlockAt(22, 63, 22);
    run(admin, "stage start hut");
    until("the preview is sent", () -> !admin.sentBlocks.isEmpty());
    assertEquals(land, world.changes());
    assertFalse(admin.wasTold("is built"));

    run(admin, "stage confirm");
    until("the ruin is built", () -> admin.wasTold("is built"));
    assertEquals(Material.BRICKS, world.getBlockAt(20, 63, 20).getType());
    assertEquals(Material.BRICKS, world.getBlockAt(24, 63, 24).getType());
  }

  /** A floor of 5 by 5 with a chest on it. */
  private void saveHut() {
    loadChunksAroundOrigin();
    for (int x = 0; x < 5; x++) {
      for (int z = 0; z < 5; z++) {
        world.getBlockAt(x, 63, z).setType(Material.BRICKS);
      }
    }
    world.getBlockAt(1, 64, 3).setType(Material.CHEST);
    chestAt(1, 64, 3).getBlockInventory().setItem(2, STORES);
    run(admin, "pos1 0 63 0");
    run(admin, "pos2 4 66 4");
    run(admin, "save hut");
    until("the template is saved", () -> admin.wasTold("hut is ready"));
  }

  private Chest chestAt(int x, int y, int z) {
    return (Chest) world.getBlockAt(x, y, z).getState();
  }
}
