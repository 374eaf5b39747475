package dev.quarryruins.host;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.WatchedBox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The loaded chunks, and the boxes that the core watches in each. */
public final class Watchlist {
  private final ChunkSet loaded = new ChunkSet();

  /** The classified chunks that have no box, which is nearly all. */
  private final ChunkSet quiet = new ChunkSet();

  /** The other classified chunks. */
  private final Map<ChunkPos, List<WatchedBox>> watched = new HashMap<>();

  /**
   * Outlives a rebuild until the chunk is classified again: a core that fails once often fails
   * again at once, and would otherwise go down with nothing left to protect.
   */
  private final Map<ChunkPos, List<WatchedBox>> locked = new HashMap<>();

  private Set<String> notable = Set.of();

  public void setNotable(List<String> blocks) {
    notable = Set.copyOf(blocks);
  }

  /** Whether the core hears of this block's placing and breaking wherever it is. */
  public boolean isNotable(String block) {
    return notable.contains(block);
  }

  public boolean isLoaded(ChunkPos chunk) {
    return loaded.contains(chunk);
  }

  /** False if the chunk was loaded already. */
  public boolean load(ChunkPos chunk) {
    return loaded.set(chunk, true);
  }

  /** False if the chunk was not loaded. */
  public boolean unload(ChunkPos chunk) {
    if (!quiet.set(chunk, false)) {
      watched.remove(chunk);
      locked.remove(chunk);
    }
    return loaded.set(chunk, false);
  }

  public void unloadWorld(UUID world) {
    loaded.removeWorld(world);
    quiet.removeWorld(world);
    watched.keySet().removeIf(chunk -> chunk.world().equals(world));
    locked.keySet().removeIf(chunk -> chunk.world().equals(world));
  }

  /** Forgets what the core was told and what it answered. */
  public void reset() {
    loaded.clear();
    quiet.clear();
    watched.clear();
    notable = Set.of();
  }

  public void watch(ChunkPos chunk, List<WatchedBox> boxes) {
    if (!loaded.contains(chunk)) {
      return;
    }
    quiet.set(chunk, boxes.isEmpty());
    if (boxes.isEmpty()) {
      watched.remove(chunk);
      locked.remove(chunk);
    } else {
      watched.put(chunk, List.copyOf(boxes));
      locked.put(chunk, boxes.stream().filter(WatchedBox::locked).toList());
    }
  }

  /** Whether the block is in a watched box, or in a chunk that is not classified. */
  public boolean concernsCore(UUID world, BlockPos pos) {
    if (quiet.contains(world, pos.x() >> 4, pos.z() >> 4)) {
      return false;
    }
    List<WatchedBox> boxes = watched.get(Boxes.chunkOf(world, pos));
    return boxes == null || anyContains(boxes, pos);
  }

  public boolean isWatched(UUID world, BlockPos pos) {
    return anyContains(watched.getOrDefault(Boxes.chunkOf(world, pos), List.of()), pos);
  }

  public boolean isLocked(UUID world, BlockPos pos) {
    return anyContains(locked.getOrDefault(Boxes.chunkOf(world, pos), List.of()), pos);
  }

  private static boolean anyContains(List<WatchedBox> boxes, BlockPos pos) {
    for (WatchedBox box : boxes) {
      if (Boxes.contains(box.bounds(), pos)) {
        return true;
      }
    }
    return false;
  }
}
