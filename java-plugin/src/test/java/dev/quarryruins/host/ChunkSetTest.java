package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.ChunkPos;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ChunkSetTest {
  @Test
  void itAgreesWithAPlainSetAroundTheOriginOfTwoWorlds() {
    List<UUID> worlds = List.of(new UUID(1, 7), new UUID(2, 7));
    Random random = new Random(1);
    ChunkSet bits = new ChunkSet();
    Set<ChunkPos> plain = new HashSet<>();
    for (int step = 1; step <= 20_000; step++) {
      ChunkPos chunk =
          new ChunkPos(
              worlds.get(random.nextInt(2)), random.nextInt(-12, 12), random.nextInt(-12, 12));
      assertEquals(plain.contains(chunk), bits.contains(chunk));
      boolean present = random.nextBoolean();
      assertEquals(present ? plain.add(chunk) : plain.remove(chunk), bits.set(chunk, present));
      if (step % 5_000 == 0) {
        bits.removeWorld(chunk.world());
        plain.removeIf(other -> other.world().equals(chunk.world()));
      }
    }
  }

  @Test
  void itHoldsJustWhatIsInSightOfAWalkToTheEdgeOfTheWorld() {
    UUID world = new UUID(1, 7);
    ChunkSet bits = new ChunkSet();
    int sight = 700;
    for (int x = -1_875_000; x < 1_875_000; x += 5) {
      assertTrue(bits.set(new ChunkPos(world, x, -x), true));
      int behind = x - 5 * sight;
      assertEquals(behind >= -1_875_000, bits.set(new ChunkPos(world, behind, -behind), false));
      assertFalse(bits.contains(world, behind, -behind));
      assertFalse(bits.contains(world, x, 1 - x));
    }
  }
}
