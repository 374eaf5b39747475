package dev.quarryruins.host;

import dev.quarryruins.protocol.ChunkPos;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/**
 * Chunks as bits, in tiles of 8 by 8. Loaded chunks lie together, so tens of thousands of them stay
 * in the processor's cache, where a set of positions would not.
 */
final class ChunkSet {
  private record Tile(UUID world, int x, int z) {
    @Override
    public int hashCode() {
      return (x * 0x9E3779B1 + z) * 0x9E3779B1 + (int) world.getLeastSignificantBits();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Tile tile && x == tile.x && z == tile.z && world.equals(tile.world);
    }
  }

  private final Map<Tile, Long> tiles = new HashMap<>();

  boolean contains(UUID world, int x, int z) {
    Long bits = tiles.get(new Tile(world, x >> 3, z >> 3));
    return bits != null && (bits & bit(x, z)) != 0;
  }

  boolean contains(ChunkPos chunk) {
    return contains(chunk.world(), chunk.x(), chunk.z());
  }

  /** False if nothing changed. */
  boolean set(ChunkPos chunk, boolean present) {
    Tile tile = new Tile(chunk.world(), chunk.x() >> 3, chunk.z() >> 3);
    long before = tiles.getOrDefault(tile, 0L);
    long bit = bit(chunk.x(), chunk.z());
    long after = present ? before | bit : before & ~bit;
    if (after == 0) {
      tiles.remove(tile);
    } else {
      tiles.put(tile, after);
    }
    return after != before;
  }

  void removeWorld(UUID world) {
    tiles.keySet().removeIf(tile -> tile.world().equals(world));
  }

  void clear() {
    tiles.clear();
  }

  private static long bit(int x, int z) {
    return 1L << ((x & 7) << 3 | (z & 7));
  }
}
