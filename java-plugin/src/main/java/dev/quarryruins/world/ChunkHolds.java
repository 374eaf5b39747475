package dev.quarryruins.world;

import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Work;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Event;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.bukkit.Chunk;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** Keeps chunks loaded for the core, with plugin tickets. */
public final class ChunkHolds {
  private final Map<ChunkPos, World> held = new HashMap<>();
  private final Set<Hold> loading = new HashSet<>();
  private final Plugin plugin;
  private final Link link;
  private final Faults faults;
  private final Worlds worlds;
  private final ChunkLoader loader;

  public ChunkHolds(Plugin plugin, Link link, Faults faults, Worlds worlds, ChunkLoader loader) {
    this.plugin = plugin;
    this.link = link;
    this.faults = faults;
    this.worlds = worlds;
    this.loader = loader;
  }

  public void holdAsync(ChunkPos chunk) {
    Hold hold = new Hold(chunk);
    loading.add(hold);
    World world = plugin.getServer().getWorld(chunk.world());
    if (world == null || world.isChunkLoaded(chunk.x(), chunk.z())) {
      hold.finish(true);
    } else if (!faults.attempt(
        "Loading a chunk", () -> loader.load(world, chunk.x(), chunk.z(), hold::finish))) {
      hold.finish(false);
    }
  }

  public Work holdBlocking(ChunkPos chunk) {
    Hold hold = new Hold(chunk);
    loading.add(hold);
    return hold;
  }

  public void release(ChunkPos chunk) {
    abandon(chunk::equals);
    World world = held.remove(chunk);
    if (world != null) {
      faults.attempt(
          "Releasing a chunk", () -> world.removePluginChunkTicket(chunk.x(), chunk.z(), plugin));
    }
  }

  public void releaseWorld(UUID world) {
    abandon(chunk -> chunk.world().equals(world));
    held.keySet().stream()
        .filter(chunk -> chunk.world().equals(world))
        .toList()
        .forEach(this::release);
  }

  /** Answers nothing: the core that asked is gone. */
  public void releaseAll() {
    loading.clear();
    List.copyOf(held.keySet()).forEach(this::release);
  }

  /** The chunk's world, for work that must not load it. */
  World require(ChunkPos chunk) {
    World world = held.get(chunk);
    if (world == null) {
      throw new IllegalStateException("chunk " + chunk.x() + " " + chunk.z() + " is not held");
    }
    return world;
  }

  private void abandon(Predicate<ChunkPos> which) {
    loading.stream()
        .filter(hold -> which.test(hold.chunk))
        .toList()
        .forEach(hold -> hold.finish(false));
  }

  /** One request, which is answered once however late its chunk arrives. */
  private final class Hold implements Work {
    private final ChunkPos chunk;

    Hold(ChunkPos chunk) {
      this.chunk = chunk;
    }

    @Override
    public boolean step() {
      finish(true);
      return true;
    }

    @Override
    public void fail(String reason) {
      finish(false);
    }

    void finish(boolean available) {
      if (!loading.remove(this)) {
        return;
      }
      World world = available ? plugin.getServer().getWorld(chunk.world()) : null;
      if (world == null || !faults.attempt("Holding a chunk", () -> take(world))) {
        release(chunk);
        link.send(new Event.ChunkNotHeld(chunk));
      }
    }

    private void take(World world) {
      held.put(chunk, world);
      world.addPluginChunkTicket(chunk.x(), chunk.z(), plugin);
      Chunk loaded = world.getChunkAt(chunk.x(), chunk.z());
      // The load event may still be on its way, and the core must hear of the load first.
      worlds.loaded(loaded);
      link.send(new Event.ChunkHeld(chunk, Stamps.read(loaded)));
    }
  }
}
