package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockPos;
import java.util.Random;

/** The lines from west to east along which players cross the map. */
final class Lanes {
  private static final int MARGIN_BLOCKS = 8;

  private final Buckets buckets;
  private final int width;
  private final int depth;

  Lanes(Land land) {
    buckets = new Buckets(land.anchors());
    width = land.anchors().stream().mapToInt(anchor -> anchor.x).max().orElseThrow();
    depth = land.anchors().stream().mapToInt(anchor -> anchor.z).max().orElseThrow();
  }

  /** Anywhere that wakes no ruin. */
  BlockPos start(Random random) {
    while (true) {
      BlockPos pos = new BlockPos(random.nextInt(width), Land.GROUND_Y + 1, random.nextInt(depth));
      if (isClear(pos)) {
        return pos;
      }
    }
  }

  /** The x at which a player who goes that way turns. */
  int end(BlockPos start, int way, boolean wakes) {
    int edge = way > 0 ? width : 0;
    int x = wakes ? edge : start.x();
    while (x != edge && isClear(new BlockPos(x + way, start.y(), start.z()))) {
      x += way;
    }
    return x;
  }

  private boolean isClear(BlockPos pos) {
    return buckets.near(pos, Waking.RADIUS_BLOCKS + MARGIN_BLOCKS).isEmpty();
  }
}
