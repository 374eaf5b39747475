package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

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
}
