package dev.quarryruins.host;

import dev.quarryruins.protocol.Bounds;
import java.util.ArrayList;
import java.util.List;

/** A rectangle of block columns. Both edges belong to it. */
public record Area(int minX, int minZ, int maxX, int maxZ) {
  private static final int CHUNK = 16;

  public static Area under(Bounds bounds) {
    return new Area(bounds.min().x(), bounds.min().z(), bounds.max().x(), bounds.max().z());
  }

  public boolean overlaps(Area other) {
    return minX <= other.maxX && other.minX <= maxX && minZ <= other.maxZ && other.minZ <= maxZ;
  }

  /** Of the north-west corner. */
  public int chunkX() {
    return Math.floorDiv(minX, CHUNK);
  }

  public int chunkZ() {
    return Math.floorDiv(minZ, CHUNK);
  }

  public List<Area> byChunk() {
    return byGrid(CHUNK);
  }

  /** Cut along the lines of a grid that has a corner at the world's origin. */
  public List<Area> byGrid(int side) {
    List<Area> parts = new ArrayList<>();
    for (int x = minX; x <= maxX; x = nextLine(x, side)) {
      for (int z = minZ; z <= maxZ; z = nextLine(z, side)) {
        parts.add(
            new Area(
                x,
                z,
                Math.min(maxX, nextLine(x, side) - 1),
                Math.min(maxZ, nextLine(z, side) - 1)));
      }
    }
    return parts;
  }

  private static int nextLine(int at, int side) {
    return Math.addExact(at - Math.floorMod(at, side), side);
  }
}
