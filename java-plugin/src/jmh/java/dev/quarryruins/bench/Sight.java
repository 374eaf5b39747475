package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The chunks that players keep loaded. */
final class Sight {
  private static final int RADIUS_CHUNKS = 8;

  private final Map<ChunkPos, Integer> viewers = new HashMap<>();
  private final List<ChunkPos> loaded = new ArrayList<>();
  private final List<ChunkPos> unloaded = new ArrayList<>();

  void arrive(BlockPos pos) {
    for (int dx = -RADIUS_CHUNKS; dx <= RADIUS_CHUNKS; dx++) {
      countRow(pos, dx, 1);
    }
  }

  /** By one block, east or west. */
  void move(BlockPos from, BlockPos to) {
    int way = (to.x() >> 4) - (from.x() >> 4);
    if (way != 0) {
      countRow(to, way * RADIUS_CHUNKS, 1);
      countRow(from, -way * RADIUS_CHUNKS, -1);
    }
  }

  /** Ends the tick. */
  Step step(Land land, List<BlockPos> players) {
    List<Step.Load> loads = loaded.stream().map(land::load).toList();
    Step step = new Step(Step.TICK_MILLIS, players, loads, List.copyOf(unloaded));
    loaded.clear();
    unloaded.clear();
    return step;
  }

  private void countRow(BlockPos pos, int dx, int change) {
    for (int dz = -RADIUS_CHUNKS; dz <= RADIUS_CHUNKS; dz++) {
      ChunkPos chunk = new ChunkPos(Land.WORLD, (pos.x() >> 4) + dx, (pos.z() >> 4) + dz);
      int count = viewers.merge(chunk, change, Integer::sum);
      if (count == 0) {
        viewers.remove(chunk);
        unloaded.add(chunk);
      } else if (count == 1 && change == 1 && !unloaded.remove(chunk)) {
        loaded.add(chunk);
      }
    }
  }
}
