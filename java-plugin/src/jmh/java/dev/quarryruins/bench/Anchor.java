package dev.quarryruins.bench;

import dev.quarryruins.host.Area;
import dev.quarryruins.protocol.AnchorState;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import java.util.List;
import java.util.UUID;

/** A ruin, as the workload and the baselines know it. */
final class Anchor {
  final long id;
  final UUID world;
  final int x;
  final int y;
  final int z;
  final int width;
  final int height;
  final int depth;
  AnchorState state = AnchorState.DORMANT;

  Anchor(long id, UUID world, BlockPos min, int width, int height, int depth) {
    this.id = id;
    this.world = world;
    this.x = min.x();
    this.y = min.y();
    this.z = min.z();
    this.width = width;
    this.height = height;
    this.depth = depth;
  }

  boolean contains(UUID in, BlockPos pos) {
    return pos.x() >= x
        && pos.x() < x + width
        && pos.z() >= z
        && pos.z() < z + depth
        && pos.y() >= y
        && pos.y() < y + height
        && world.equals(in);
  }

  BlockPos centre() {
    return new BlockPos(x + width / 2, y + height / 2, z + depth / 2);
  }

  List<ChunkPos> chunks() {
    return new Area(x, z, x + width - 1, z + depth - 1)
        .byChunk().stream().map(part -> new ChunkPos(world, part.chunkX(), part.chunkZ())).toList();
  }
}
