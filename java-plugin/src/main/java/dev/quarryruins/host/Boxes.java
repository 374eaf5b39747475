package dev.quarryruins.host;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.ChunkPos;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** The geometry of {@link Bounds}, whose cells are numbered x fastest, then z, then y. */
public final class Boxes {
  public static boolean contains(Bounds bounds, BlockPos pos) {
    BlockPos min = bounds.min();
    BlockPos max = bounds.max();
    return min.x() <= pos.x()
        && pos.x() <= max.x()
        && min.y() <= pos.y()
        && pos.y() <= max.y()
        && min.z() <= pos.z()
        && pos.z() <= max.z();
  }

  public static int volume(Bounds bounds) {
    int height = bounds.max().y() - bounds.min().y() + 1;
    return Math.multiplyExact(Math.multiplyExact(width(bounds), depth(bounds)), height);
  }

  public static BlockPos posAt(Bounds bounds, int cell) {
    BlockPos min = bounds.min();
    int row = cell / width(bounds);
    return new BlockPos(
        min.x() + cell % width(bounds),
        min.y() + row / depth(bounds),
        min.z() + row % depth(bounds));
  }

  /** The blocks of the cube that reaches so far from the centre. */
  public static List<BlockPos> around(BlockPos centre, int reach) {
    Bounds cube =
        new Bounds(
            new BlockPos(centre.x() - reach, centre.y() - reach, centre.z() - reach),
            new BlockPos(centre.x() + reach, centre.y() + reach, centre.z() + reach));
    return IntStream.range(0, volume(cube)).mapToObj(cell -> posAt(cube, cell)).toList();
  }

  public static ChunkPos chunkOf(UUID world, BlockPos pos) {
    return new ChunkPos(world, pos.x() >> 4, pos.z() >> 4);
  }

  /** The one chunk that holds the box. */
  public static ChunkPos chunkOf(UUID world, Bounds bounds) {
    ChunkPos chunk = chunkOf(world, bounds.min());
    if (!chunk.equals(chunkOf(world, bounds.max()))) {
      throw new IllegalArgumentException(bounds + " is not inside one chunk");
    }
    return chunk;
  }

  private static int width(Bounds bounds) {
    return bounds.max().x() - bounds.min().x() + 1;
  }

  private static int depth(Bounds bounds) {
    return bounds.max().z() - bounds.min().z() + 1;
  }

  private Boxes() {}
}
