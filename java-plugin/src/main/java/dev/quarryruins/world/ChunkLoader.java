package dev.quarryruins.world;

import java.util.function.Consumer;
import org.bukkit.World;

/** Loads a chunk without blocking the server. */
public interface ChunkLoader {
  /** Spigot cannot, so there only a chunk that is loaded already can be had. */
  ChunkLoader NONE = (world, x, z, done) -> done.accept(false);

  /** Calls {@code done} on the server's thread, with whether the chunk is now loaded. */
  void load(World world, int x, int z, Consumer<Boolean> done);
}
