package dev.quarryruins.world;

import dev.quarryruins.creature.SavedCreatures;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Watchlist;
import dev.quarryruins.land.Skies;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Environment;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Stamp;
import dev.quarryruins.server.Places;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.Chunk;
import org.bukkit.World;

/** Tells the core which worlds and chunks are loaded: each once, and a world before its chunks. */
public final class Worlds {
  private final Set<UUID> known = new HashSet<>();
  private final Link link;
  private final Watchlist watchlist;
  private final Stamps stamps;
  private final SavedCreatures saved;

  public Worlds(Link link, Watchlist watchlist, Stamps stamps, SavedCreatures saved) {
    this.saved = saved;
    this.link = link;
    this.watchlist = watchlist;
    this.stamps = stamps;
  }

  /** Tells a core that has just started of what was there before it. */
  public void introduce(List<World> worlds) {
    known.clear();
    watchlist.reset();
    saved.reset();
    worlds.forEach(this::announce);
    for (World world : worlds) {
      for (Chunk chunk : world.getLoadedChunks()) {
        List<Stamp> found = Stamps.read(chunk);
        if (!found.isEmpty()) {
          stamps.mayBeUnsaved(chunk);
        }
        watchlist.load(Places.of(chunk));
        link.send(new Event.ChunkLoaded(Places.of(chunk), found, false, inhabited(chunk)));
        saved.await(chunk);
      }
    }
    saved.tick();
  }

  public void reportSkies(List<World> worlds) {
    worlds.stream().filter(world -> known.contains(world.getUID())).forEach(this::reportSky);
  }

  /** A world's first chunks load before its own event, so they are told of here. */
  public void loaded(World world) {
    if (announce(world)) {
      for (Chunk chunk : world.getLoadedChunks()) {
        loaded(chunk);
      }
    }
  }

  public void loaded(Chunk chunk) {
    ChunkPos pos = Places.of(chunk);
    if (link.isRunning() && known.contains(pos.world()) && watchlist.load(pos)) {
      link.send(
          new Event.ChunkLoaded(
              pos, Stamps.read(chunk), stamps.cameFromDisk(chunk), inhabited(chunk)));
      saved.await(chunk);
    }
  }

  /** While the core is down the boxes stay, since nothing could bring them back. */
  public void unloaded(World world) {
    if (link.isRunning() && known.remove(world.getUID())) {
      watchlist.unloadWorld(world.getUID());
      link.send(new Event.WorldUnloaded(world.getUID()));
    }
  }

  public void unloaded(Chunk chunk) {
    ChunkPos pos = Places.of(chunk);
    if (link.isRunning() && watchlist.unload(pos)) {
      link.send(new Event.ChunkUnloaded(pos));
    }
  }

  private boolean announce(World world) {
    boolean isNew = known.add(world.getUID());
    if (isNew) {
      // The server's maximum is the first height above the world.
      link.send(
          new Event.WorldLoaded(
              world.getUID(),
              world.getName(),
              environment(world),
              world.getMinHeight(),
              world.getMaxHeight() - 1));
      reportSky(world);
    }
    return isNew;
  }

  private void reportSky(World world) {
    link.send(new Event.SkySeen(world.getUID(), Skies.of(world)));
  }

  private static Environment environment(World world) {
    return switch (world.getEnvironment()) {
      case NORMAL -> Environment.NORMAL;
      case NETHER -> Environment.NETHER;
      case THE_END -> Environment.END;
      case CUSTOM -> Environment.CUSTOM;
    };
  }

  /** A map editor can store a negative time, which the protocol's unsigned number cannot carry. */
  private static long inhabited(Chunk chunk) {
    return Math.max(0, chunk.getInhabitedTime());
  }
}
