package dev.quarryruins.world;

import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Stamp;
import dev.quarryruins.server.Names;
import dev.quarryruins.server.Places;
import dev.quarryruins.server.Tags;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.Chunk;
import org.bukkit.NamespacedKey;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;

/** The stamps in chunks' persistent data. */
public final class Stamps {
  private static final String PREFIX = "stamp/";

  /**
   * Paper fires the unload and load events when a chunk leaves and re-enters play, even if it stays
   * in memory, unsaved, in between. Only a chunk that was read from disk has a new container.
   */
  private final Map<ChunkPos, WeakReference<PersistentDataContainer>> unsaved = new HashMap<>();

  private int sweepAtSize;

  static NamespacedKey key(Stamp stamp) {
    return Names.ours(PREFIX + stamp.owner());
  }

  static List<Stamp> read(Chunk chunk) {
    List<Stamp> stamps = new ArrayList<>();
    for (NamespacedKey key : chunk.getPersistentDataContainer().getKeys()) {
      if (key.getNamespace().equals(Names.NAMESPACE) && key.getKey().startsWith(PREFIX)) {
        Integer revision = Tags.get(chunk, key, PersistentDataType.INTEGER);
        if (revision != null) {
          stamps.add(new Stamp(key.getKey().substring(PREFIX.length()), revision));
        }
      }
    }
    stamps.sort(Comparator.comparing(Stamp::owner));
    return stamps;
  }

  void write(Chunk chunk, NamespacedKey key, int revision) {
    chunk.getPersistentDataContainer().set(key, PersistentDataType.INTEGER, revision);
    mayBeUnsaved(chunk);
  }

  void mayBeUnsaved(Chunk chunk) {
    // A chunk that never loads again would leave its entry behind.
    if (unsaved.size() > sweepAtSize) {
      unsaved.values().removeIf(container -> container.refersTo(null));
      sweepAtSize = 2 * unsaved.size();
    }
    unsaved.put(Places.of(chunk), new WeakReference<>(chunk.getPersistentDataContainer()));
  }

  /** Whether the stamps of a chunk that has just loaded are what the disk holds. */
  boolean cameFromDisk(Chunk chunk) {
    ChunkPos pos = Places.of(chunk);
    WeakReference<PersistentDataContainer> before = unsaved.get(pos);
    if (before != null && before.refersTo(chunk.getPersistentDataContainer())) {
      return false;
    }
    unsaved.remove(pos);
    return true;
  }
}
