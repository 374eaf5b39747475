package dev.quarryruins.host;

import dev.quarryruins.protocol.ChunkPos;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Chunks of any world. A server has few worlds, so a list finds one sooner than a map would. */
final class ChunkSet {
  private final List<Tiles> worlds = new ArrayList<>();

  boolean contains(UUID world, int x, int z) {
    Tiles tiles = find(world);
    return tiles != null && tiles.contains(x, z);
  }

  boolean contains(ChunkPos chunk) {
    return contains(chunk.world(), chunk.x(), chunk.z());
  }

  /** False if nothing changed. */
  boolean set(ChunkPos chunk, boolean present) {
    Tiles tiles = find(chunk.world());
    if (tiles == null && present) {
      tiles = new Tiles(chunk.world());
      worlds.add(tiles);
    }
    return tiles != null && tiles.set(chunk.x(), chunk.z(), present);
  }

  void removeWorld(UUID world) {
    worlds.removeIf(tiles -> tiles.world.equals(world));
  }

  void clear() {
    worlds.clear();
  }

  private @Nullable Tiles find(UUID world) {
    for (int i = 0; i < worlds.size(); i++) {
      if (worlds.get(i).world.equals(world)) {
        return worlds.get(i);
      }
    }
    return null;
  }
}
