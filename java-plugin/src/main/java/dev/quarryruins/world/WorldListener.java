package dev.quarryruins.world;

import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.event.world.WorldUnloadEvent;

/** Worlds and chunks coming and going. */
public final class WorldListener implements Listener {
  private final Worlds worlds;
  private final ChunkHolds holds;

  public WorldListener(Worlds worlds, ChunkHolds holds) {
    this.worlds = worlds;
    this.holds = holds;
  }

  /** First, so that the core knows the place before other plugins act in it. */
  @EventHandler(priority = EventPriority.LOWEST)
  public void onWorldLoad(WorldLoadEvent event) {
    worlds.loaded(event.getWorld());
  }

  @EventHandler(priority = EventPriority.LOWEST)
  public void onChunkLoad(ChunkLoadEvent event) {
    worlds.loaded(event.getChunk());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onChunkUnload(ChunkUnloadEvent event) {
    worlds.unloaded(event.getChunk());
  }

  @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
  public void onWorldUnload(WorldUnloadEvent event) {
    holds.releaseWorld(event.getWorld().getUID());
    worlds.unloaded(event.getWorld());
  }
}
