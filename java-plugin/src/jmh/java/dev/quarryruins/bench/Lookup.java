package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds the ruin that holds a block. It is all that the two baselines differ in. */
interface Lookup {
  @Nullable Anchor at(UUID world, BlockPos pos);

  static Lookup list(List<Anchor> anchors) {
    return (world, pos) -> first(anchors, world, pos);
  }

  static Lookup grid(List<Anchor> anchors) {
    Map<UUID, Map<Long, List<Anchor>>> worlds = new HashMap<>();
    for (Anchor anchor : anchors) {
      var chunks = worlds.computeIfAbsent(anchor.world, unused -> new HashMap<>());
      for (ChunkPos chunk : anchor.chunks()) {
        long key = Buckets.key(chunk.x(), chunk.z());
        chunks.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(anchor);
      }
    }
    return (world, pos) -> {
      var chunks = worlds.get(world);
      var here = chunks == null ? null : chunks.get(Buckets.key(pos.x() >> 4, pos.z() >> 4));
      return here == null ? null : first(here, world, pos);
    };
  }

  private static @Nullable Anchor first(List<Anchor> anchors, UUID world, BlockPos pos) {
    for (Anchor anchor : anchors) {
      if (anchor.contains(world, pos)) {
        return anchor;
      }
    }
    return null;
  }
}
