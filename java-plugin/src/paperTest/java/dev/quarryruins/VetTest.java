package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.quarryruins.mock.TestGenerated;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Objection;
import java.util.List;
import java.util.UUID;
import org.bukkit.generator.structure.Structure;
import org.bukkit.util.BoundingBox;
import org.junit.jupiter.api.Test;

/** The border and the game's structures. */
class VetTest extends OnScriptedCore {
  private static final Objection VILLAGE = new Objection.Structure("minecraft:village_plains");

  @Test
  void aBoxMayTouchTheBorderAndNotCrossIt() {
    world.getWorldBorder().setCenter(100, -50);
    world.getWorldBorder().setSize(40);
    assertNull(vet(box(80, 60, -70, 119, 70, -31), false));
    for (Bounds over :
        List.of(
            box(79, 60, -70, 119, 70, -31),
            box(80, 60, -71, 119, 70, -31),
            box(80, 60, -70, 120, 70, -31),
            box(80, 60, -70, 119, 70, -30))) {
      assertEquals(new Objection.Border(), vet(over, false));
      assertNull(vet(over, true));
    }
  }

  @Test
  void aPieceRefusesFromItsFirstBlockToItsLast() {
    village(new BoundingBox(4, 64, 4, 8, 68, 8));
    assertEquals(VILLAGE, vet(box(8, 68, 8, 12, 80, 12), false));
    assertEquals(VILLAGE, vet(box(-20, 50, -20, 4, 64, 4), false));
    assertNull(vet(box(4, 64, 4, 8, 68, 8), true));
    for (Bounds beside :
        List.of(
            box(9, 64, 4, 12, 68, 8),
            box(0, 64, 4, 3, 68, 8),
            box(4, 69, 4, 8, 80, 8),
            box(4, 50, 4, 8, 63, 8),
            box(4, 64, 9, 8, 68, 12),
            box(4, 64, 0, 8, 68, 3))) {
      assertNull(vet(beside, false), beside::toString);
    }
  }

  @Test
  void theLandBetweenPiecesIsFree() {
    village(new BoundingBox(0, 64, 0, 3, 68, 3), new BoundingBox(12, 64, 12, 15, 68, 15));
    assertNull(vet(box(4, 60, 4, 11, 70, 11), false));
    assertEquals(VILLAGE, vet(box(4, 60, 4, 12, 70, 12), false));
  }

  @Test
  void onlyLoadedChunksAreAskedForStructures() {
    village(new BoundingBox(40, 64, 40, 44, 68, 44));
    assertNull(vet(box(0, 60, 0, 40, 70, 40), false));
    assertEquals(0, world.blockingLoads);
    world.load(2, 2);
    heard();
    assertEquals(VILLAGE, vet(box(0, 60, 0, 40, 70, 40), false));
  }

  @Test
  void withNoBudgetALargeBoxTakesATickForEachChunk() {
    apply(
        new Action.SetBudget(0),
        new Action.Vet(1, world.getUID(), box(0, 60, 0, 63, 70, 63), false));
    ticks(11);
    assertEquals(List.of(), heard());
    ticks(4);
    assertEquals(List.of(new Event.Vetted(1, null)), heard());
  }

  @Test
  void aWorldThatIsGoneFailsTheWork() {
    assertEquals(
        List.of(new Event.BlockWorkFailed(1, "its world is not loaded")),
        apply(new Action.Vet(1, new UUID(0, 0), box(0, 60, 0, 5, 70, 5), true)));
  }

  private void village(BoundingBox... pieces) {
    world.structures.add(new TestGenerated(Structure.VILLAGE_PLAINS, List.of(pieces)));
  }
}
