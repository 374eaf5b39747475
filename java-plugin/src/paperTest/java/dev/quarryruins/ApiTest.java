package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.api.QuarryRuinsApi;
import dev.quarryruins.api.Ruin;
import dev.quarryruins.api.event.RuinLootEvent;
import dev.quarryruins.api.event.RuinSpawnEvent;
import dev.quarryruins.api.event.RuinStageEvent;
import dev.quarryruins.mock.Elsewhere;
import dev.quarryruins.mock.TestPlayer;
import example.ExamplePlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.bukkit.Material;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.BoundingBox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The API, through the real jar. */
class ApiTest extends OnRealCore {
  private QuarryRuinsApi ruins;
  private ExamplePlugin example;

  @BeforeEach
  void installExample() {
    ruins = server.getServicesManager().load(QuarryRuinsApi.class);
    example = (ExamplePlugin) Elsewhere.install("Example", ExamplePlugin.class);
  }

  @Test
  void theExampleBuildsARuinAndPaysForItsClear() {
    List<String> heard = new ArrayList<>();
    otherPlugin(RuinSpawnEvent.class, event -> heard.add("built " + event.getRuin().template()));
    otherPlugin(RuinStageEvent.class, event -> heard.add("stage " + event.getRuin().stage()));
    example.buildCrypt(admin, world.at(0, 63, 0));
    until("the example hears of its ruin", () -> admin.wasTold("Crypt 1 stands."));
    loadChunksAroundOrigin();
    TestPlayer ada = enterCrypt("ada");
    clearCrypt(ada);
    ticks(2);
    assertEquals(List.of("built crypt", "stage 1", "stage 2"), heard);
    assertTrue(
        ada.getInventory().containsAtLeast(ruins.createItem("relic_coin", 1).orElseThrow(), 3));
    assertEquals(Ruin.State.CLEARED, ruins.ruin(1).orElseThrow().state());
  }

  @Test
  void theExampleKeepsRuinsOutOfItsTown() {
    example.buildCrypt(admin, world.at(550, 63, 550));
    until("the example is refused", () -> admin.wasTold("No crypt: It was cancelled"));
    assertEquals(List.of(), ruins.list());
  }

  @Test
  void aCancelledLootEventPaysNothing() {
    buildCrypt();
    TestPlayer ada = enterCrypt("ada");
    clearCrypt(ada);
    List<ItemStack> offered = new ArrayList<>();
    otherPlugin(
        RuinLootEvent.class,
        event -> {
          offered.addAll(event.getItems());
          event.setCancelled(true);
        });
    clickChest(ada);
    until("the loot is proposed", () -> !offered.isEmpty());
    ticks(40);
    assertEquals(List.of(new ItemStack(Material.DIAMOND, 3)), offered);
    assertFalse(ada.getInventory().contains(Material.DIAMOND));
  }

  @Test
  void ruinsAreFoundAndRemoved() {
    assertEquals(List.of("camp", "crypt", "gate"), ruins.templateIds());
    long id = Long.parseLong(buildCrypt());
    Ruin ruin = ruins.ruinAt(world.at(5, 64, 5)).orElseThrow();
    assertEquals(new BoundingBox(0, 63, 0, 11, 69, 11), ruin.box());
    assertTrue(ruin.isLocked());
    assertEquals(Optional.of(ruin), ruins.nearest(world.at(50, 64, 5), 100));
    assertEquals(Optional.empty(), ruins.nearest(world.at(50, 64, 5), 10));
    assertTrue(ruins.remove(id));
    assertFalse(ruins.remove(id));
    assertEquals(Optional.empty(), ruins.createItem("minecraft:stone", 1));
  }

  @Test
  void aCallOffTheMainThreadOrAfterTheStopThrows() {
    var off =
        assertThrows(ExecutionException.class, CompletableFuture.supplyAsync(ruins::list)::get);
    assertInstanceOf(IllegalStateException.class, off.getCause());
    CompletableFuture<Ruin> order = ruins.spawn("crypt", world.at(0, 63, 0), null);
    server.getPluginManager().disablePlugin(plugin);
    assertTrue(order.isCancelled());
    assertThrows(IllegalStateException.class, ruins::list);
  }
}
