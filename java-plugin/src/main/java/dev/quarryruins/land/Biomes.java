package dev.quarryruins.land;

import dev.quarryruins.server.Names;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.World;
import org.jspecify.annotations.Nullable;

/** Reads biomes by their keys, so that those of data packs have names too. */
public final class Biomes {
  /** The game stores one biome for each cube of this many blocks a side. */
  private static final int CELL = 4;

  /** From the bottom up. Empty if the chunk is not loaded. */
  public static List<String> column(@Nullable World world, int x, int z) {
    if (world == null || !world.isChunkLoaded(x >> 4, z >> 4)) {
      return List.of();
    }
    return IntStream.iterate(world.getMinHeight(), y -> y < world.getMaxHeight(), y -> y + CELL)
        .mapToObj(y -> Names.of(world.getBiome(x, y, z)))
        .toList();
  }

  private Biomes() {}
}
