package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.ChunkPos;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoxesTest {
  private static final UUID WORLD = new UUID(0, 1);

  @Test
  void cellsRunXFastestThenZThenY() {
    Bounds bounds = new Bounds(new BlockPos(-3, -64, 5), new BlockPos(-2, -61, 7));
    List<BlockPos> expected = new ArrayList<>();
    for (int y = -64; y <= -61; y++) {
      for (int z = 5; z <= 7; z++) {
        expected.add(new BlockPos(-3, y, z));
        expected.add(new BlockPos(-2, y, z));
      }
    }
    assertEquals(
        expected,
        IntStream.range(0, Boxes.volume(bounds))
            .mapToObj(cell -> Boxes.posAt(bounds, cell))
            .toList());
  }

  @Test
  void aBoxAcrossAChunkBorderIsRefused() {
    BlockPos min = new BlockPos(-16, 0, 0);
    assertEquals(
        new ChunkPos(WORLD, -1, 0), Boxes.chunkOf(WORLD, new Bounds(min, new BlockPos(-1, 9, 15))));
    Bounds across = new Bounds(min, new BlockPos(0, 9, 15));
    assertThrows(IllegalArgumentException.class, () -> Boxes.chunkOf(WORLD, across));
  }
}
