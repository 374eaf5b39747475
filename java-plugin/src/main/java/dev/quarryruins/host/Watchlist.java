package dev.quarryruins.host;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.WatchedBox;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The loaded chunks, and the boxes that the core watches in each. */
public final class Watchlist {
  private final Set<ChunkPos> loaded = new HashSet<>();
  private final Map<ChunkPos, List<WatchedBox>> classified = new HashMap<>();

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
    return loaded.add(chunk);
  }

  /** False if the chunk was not loaded. */
  public boolean unload(ChunkPos chunk) {
    classified.remove(chunk);
    locked.remove(chunk);
    return loaded.remove(chunk);
  }

  public void unloadWorld(UUID world) {
    loaded.removeIf(chunk -> chunk.world().equals(world));
    classified.keySet().removeIf(chunk -> chunk.world().equals(world));
    locked.keySet().removeIf(chunk -> chunk.world().equals(world));
  }

  /** Forgets what the core was told and what it answered. */
  public void reset() {
    loaded.clear();
    classified.clear();
    notable = Set.of();
  }

  public void watch(ChunkPos chunk, List<WatchedBox> boxes) {
    if (!loaded.contains(chunk)) {
      return;
    }
    classified.put(chunk, List.copyOf(boxes));
    List<WatchedBox> locks = boxes.stream().filter(WatchedBox::locked).toList();
    if (locks.isEmpty()) {
      locked.remove(chunk);
    } else {
      locked.put(chunk, locks);
    }
  }

  /** Whether the block is in a watched box, or in a chunk that is not classified. */
  public boolean concernsCore(UUID world, BlockPos pos) {
    List<WatchedBox> boxes = classified.get(Boxes.chunkOf(world, pos));
    return boxes == null || anyContains(boxes, pos);
  }

  public boolean isWatched(UUID world, BlockPos pos) {
    return anyContains(classified.getOrDefault(Boxes.chunkOf(world, pos), List.of()), pos);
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
