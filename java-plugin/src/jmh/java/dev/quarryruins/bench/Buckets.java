package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Anchors by the square of 512 blocks that their centre is in. */
final class Buckets {
  private static final int SHIFT = 9;

  private final Map<Long, List<Anchor>> squares = new HashMap<>();

  Buckets(List<Anchor> anchors) {
    for (Anchor anchor : anchors) {
      BlockPos centre = anchor.centre();
      long key = key(centre.x() >> SHIFT, centre.z() >> SHIFT);
      squares.computeIfAbsent(key, unused -> new ArrayList<>()).add(anchor);
    }
  }

  /** Mixed, since {@link Long#hashCode} would give a whole diagonal one hash. */
  static long key(int x, int z) {
    return (((long) x << 32) | Integer.toUnsignedLong(z)) * 0x9E3779B97F4A7C15L;
  }

  List<Anchor> near(BlockPos pos, int radius) {
    List<Anchor> found = new ArrayList<>();
    for (int x = (pos.x() - radius) >> SHIFT; x <= (pos.x() + radius) >> SHIFT; x++) {
      for (int z = (pos.z() - radius) >> SHIFT; z <= (pos.z() + radius) >> SHIFT; z++) {
        for (Anchor anchor : squares.getOrDefault(key(x, z), List.of())) {
          if (isWithin(anchor.centre(), pos, radius)) {
            found.add(anchor);
          }
        }
      }
    }
    return found;
  }

  private static boolean isWithin(BlockPos one, BlockPos other, int radius) {
    int dx = one.x() - other.x();
    int dy = one.y() - other.y();
    int dz = one.z() - other.z();
    return dx * dx + dy * dy + dz * dz <= radius * radius;
  }
}
