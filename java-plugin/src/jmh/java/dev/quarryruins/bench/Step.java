package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import java.util.List;

/**
 * One tick of a workload.
 *
 * @param millis the time since the last
 * @param players where each one is now
 */
record Step(long millis, List<BlockPos> players, List<ChunkPos> loaded, List<ChunkPos> unloaded) {
  static final long TICK_MILLIS = 50;

  static Step idle() {
    return new Step(TICK_MILLIS, List.of(), List.of(), List.of());
  }
}
