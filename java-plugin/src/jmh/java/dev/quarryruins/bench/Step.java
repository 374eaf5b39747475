package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Stamp;
import java.util.List;

/**
 * One tick of a workload.
 *
 * @param millis the time since the last
 * @param players where each one is now
 */
record Step(long millis, List<BlockPos> players, List<Load> loaded, List<ChunkPos> unloaded) {
  static final long TICK_MILLIS = 50;

  /** A chunk comes from the disk with its stamps. */
  record Load(ChunkPos chunk, List<Stamp> stamps) {}

  static Step idle() {
    return new Step(TICK_MILLIS, List.of(), List.of(), List.of());
  }
}
