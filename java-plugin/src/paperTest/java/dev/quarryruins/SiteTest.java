package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.item.BrushListener;
import dev.quarryruins.mock.Hands;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.block.BrushableBlock;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An ancient site in the spawn chunk, through the real jar. */
@SuppressWarnings("deprecation") // The shim uses legacy text, which both servers have.
class SiteTest extends OnRealCore {
  @Override
  Map<String, String> ownFiles() {
    return Map.of(
        "config.yml",
        """
        generation: { enabled: false }
        ancient:
          register: { count: 1, radius: 0, pause-seconds: 0 }
          catacomb: { skeleton-chance: 0 }
        """);
  }

  @BeforeEach
  void goThere() {
    loadChunksAroundOrigin();
    until(
        "the site is built",
        () -> {
          admin.performCommand("ruin admin tp 1");
          ticks(5);
          return admin.getLocation().getBlockX() < 100;
        });
    ticks(5);
  }

  @AfterEach
  void forgive() {
    forgiveDroppedProperties();
  }

  @Test
  void brushingAFindPaysOnceAndMiningOnePaysNothing() {
    List<Block> finds = near(BrushListener::isSuspicious);
    assertEquals(8, finds.size());
    for (Block find : finds) {
      assertFalse(
          ((BrushableBlock) find.getState()).getItem().isEmpty(), "with no item there is no event");
    }
    assertTrue(Hands.mine(admin, finds.getFirst()));
    until("mining is explained", () -> admin.wasTold("Mining destroyed that find"));
    assertTrue(admin.getInventory().isEmpty());

    Block find = finds.getLast();
    Material suspicious = find.getType();
    assertFalse(Hands.brush(admin, find), "the stand-in item drops");
    until("the find is paid", () -> !admin.getInventory().isEmpty());
    // A stop waits for the disk, so whatever was owed is given after it.
    restart();
    ticks(40);
    ItemStack[] paid =
        Arrays.stream(admin.getInventory().getContents())
            .map(stack -> stack == null ? null : stack.clone())
            .toArray(ItemStack[]::new);
    find.setType(suspicious);
    Hands.brush(admin, find);
    restart();
    ticks(40);
    assertArrayEquals(paid, admin.getInventory().getContents());
  }

  @Test
  void aVaultTakesOneKeyAndPaysOnce() {
    admin.performCommand("ruin admin tp 1 0");
    until("the room is reached", () -> admin.getLocation().getY() < 0);
    Block vault = near(type -> type == Material.CHEST).getFirst();
    assertTrue(Hands.rightClick(admin, vault).isCancelled());
    until("the vault asks for its key", () -> admin.wasTold("needs a Ruin Key"));

    ItemStack key = server.getRecipe(NamespacedKey.fromString("quarryruins:ruin_key")).getResult();
    admin.getInventory().setItemInMainHand(key.asQuantity(2));
    Hands.rightClick(admin, vault);
    Hands.rightClick(admin, vault);
    until("the tablet arrives", () -> carried(admin, "ancient_tablet") > 0);
    until("the way down opens", () -> admin.wasTold("The way down"));
    Hands.rightClick(admin, vault);
    until("the vault is empty", () -> admin.wasTold("This vault is empty"));
    assertEquals(1, carried(admin, "ruin_key"));
    assertEquals(1, carried(admin, "ancient_tablet"));
  }

  @Test
  void theDossierTellsOfTheSiteAndFollowsTheDig() {
    Hands.brush(admin, near(BrushListener::isSuspicious).getFirst());
    admin.performCommand("ruin");
    InventoryView dossier = menuOf(admin);
    String text =
        Arrays.stream(dossier.getTopInventory().getContents())
            .filter(Objects::nonNull)
            .map(icon -> icon.getItemMeta().getDisplayName() + icon.getItemMeta().getLore())
            .collect(Collectors.joining("\n"))
            .replaceAll("§.", "");
    for (String part :
        List.of("Dossier: Catacomb #1", "Finds left on the surface: 7", "Stratum 3")) {
      assertTrue(text.contains(part), text);
    }
    assertEquals(List.of(), Hands.tryEverywhere(dossier));
  }

  /** In the site's chunk, from a little below the admin's feet to a little above. */
  private List<Block> near(Predicate<Material> wanted) {
    int feet = admin.getLocation().getBlockY();
    return IntStream.range(0, 16 * 16 * 8)
        .<Block>mapToObj(cell -> world.getBlockAt(cell % 16, feet - 3 + cell / 256, cell / 16 % 16))
        .filter(block -> wanted.test(block.getType()))
        .toList();
  }
}
