package dev.quarryruins.creature;

import dev.quarryruins.host.Link;
import dev.quarryruins.host.Watchlist;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.server.Places;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.Chunk;
import org.bukkit.entity.Entity;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.EntitiesLoadEvent;

/**
 * Tells the core of the creatures that were saved in a chunk, and then that there are no more.
 * Paper loads them with the chunk. Spigot loads them before it or after, and fires no event for
 * those that it had not yet unloaded.
 */
public final class SavedCreatures implements Listener {
  private final Map<ChunkPos, Chunk> awaited = new LinkedHashMap<>();
  private final Link link;
  private final Watchlist watchlist;
  private final Presence presence;

  public SavedCreatures(Link link, Watchlist watchlist, Presence presence) {
    this.link = link;
    this.watchlist = watchlist;
    this.presence = presence;
  }

  /** The core has just been told of the chunk. */
  public void await(Chunk chunk) {
    awaited.put(Places.of(chunk), chunk);
  }

  public void reset() {
    awaited.clear();
    presence.reset();
  }

  public void tick() {
    if (awaited.isEmpty()) {
      return;
    }
    awaited.keySet().removeIf(pos -> !watchlist.isLoaded(pos));
    // Until they are loaded, asking for a chunk's entities waits for the disk.
    for (Chunk chunk : awaited.values().stream().filter(Chunk::isEntitiesLoaded).toList()) {
      report(chunk, List.of(chunk.getEntities()));
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onLoad(EntitiesLoadEvent event) {
    if (watchlist.isLoaded(Places.of(event.getChunk()))) {
      event.getEntities().stream()
          .filter(entity -> !Leases.isResident(entity))
          .forEach(presence::appeared);
      report(event.getChunk(), event.getEntities());
    }
  }

  private void report(Chunk chunk, List<Entity> entities) {
    ChunkPos pos = Places.of(chunk);
    boolean wasAwaited = awaited.remove(pos) != null;
    entities.stream().filter(Leases::isResident).forEach(presence::appeared);
    if (wasAwaited) {
      link.send(new Event.EntitiesLoaded(pos));
    }
  }
}
