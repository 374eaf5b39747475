package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.host.Boxes;
import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Reply;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Material;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Blocks that only one player is shown. */
class PreviewTest extends OnScriptedCore {
  private TestPlayer ada;

  @BeforeEach
  void joinAda() {
    ada = join("ada");
  }

  @Test
  void onlyItsViewerSeesItAndNoChunkLoads() {
    TestPlayer bob = join("bob");
    Blocks mixed =
        new Blocks(
            box(1, 64, 1, 3, 64, 1),
            List.of("minecraft:gold_block", "minecraft:no_such_block"),
            new int[] {1, 0, 2},
            List.of());
    apply(
        new Action.Preview(ada.getUniqueId(), world.getUID(), mixed),
        gold(box(800, 64, 0, 800, 64, 0)),
        new Action.Preview(bob.getUniqueId(), UUID.randomUUID(), mixed));
    assertEquals(List.of("1 64 1"), List.copyOf(ada.sentBlocks.keySet()));
    assertEquals(1, seen(Material.GOLD_BLOCK));
    assertEquals(Map.of(), bob.sentBlocks);
    assertEquals(Material.AIR, world.getBlockAt(1, 64, 1).getType());
    assertEquals(0, world.blockingLoads);
  }

  @Test
  void clearingIsPacedAndSparesWhatIsPreviewedMeanwhile() {
    apply(gold(box(0, 64, 0, 15, 79, 15)));
    apply(new Action.ClearPreview(ada.getUniqueId()), gold(box(15, 79, 15, 15, 79, 15)));
    assertEquals(4096 - 1024, seen(Material.GOLD_BLOCK));
    ticks(3);
    assertEquals(1, seen(Material.GOLD_BLOCK));
    assertEquals(4095, seen(Material.AIR));
  }

  @Test
  void aBlockEntityIsSentAgainWithItsBlock() {
    world.getBlockAt(1, 64, 1).setType(Material.CHEST);
    apply(gold(box(1, 64, 1, 2, 64, 1)), new Action.ClearPreview(ada.getUniqueId()));
    assertEquals(1, seen(Material.CHEST));
    assertEquals(1, ada.sentBlockEntities.size());
  }

  @Test
  void aRebuildAndAStopShowTheRealBlocksAtOnce() {
    List<Runnable> ends =
        List.of(
            () -> {
              core.fault = new Reply.Rebuilt("it was rebuilt");
              ticks(2);
            },
            shim::stop);
    for (Runnable end : ends) {
      apply(gold(box(0, 64, 0, 15, 79, 15)));
      assertEquals(4096, seen(Material.GOLD_BLOCK));
      end.run();
      assertEquals(0, seen(Material.GOLD_BLOCK));
    }
    assertEquals(1, takeWarnings("it was rebuilt"));
  }

  @Test
  void nothingIsSentBackAfterAQuitOrIntoAnotherWorld() {
    List<Runnable> ends =
        List.of(
            () -> assertTrue(ada.disconnect() && ada.reconnect()),
            () -> {
              var nether = server.addTestWorld("nether");
              nether.load(0, 0);
              ada.teleport(nether.at(1, 64, 1));
            });
    for (Runnable end : ends) {
      apply(gold(box(1, 64, 1, 1, 64, 1)));
      assertEquals(1, seen(Material.GOLD_BLOCK));
      end.run();
      ada.sentBlocks.clear();
      apply(new Action.ClearPreview(ada.getUniqueId()));
      assertEquals(Map.of(), ada.sentBlocks);
    }
  }

  private long seen(Material block) {
    return ada.sentBlocks.values().stream().filter(data -> data.getMaterial() == block).count();
  }

  private Action gold(Bounds bounds) {
    int[] cells = new int[Boxes.volume(bounds)];
    Arrays.fill(cells, 1);
    Blocks blocks = new Blocks(bounds, List.of("minecraft:gold_block"), cells, List.of());
    return new Action.Preview(ada.getUniqueId(), world.getUID(), blocks);
  }
}
