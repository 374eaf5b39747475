package dev.quarryruins.platform;

import dev.quarryruins.marks.PaperOnly;
import dev.quarryruins.world.ChunkLoader;
import java.util.function.Consumer;
import org.bukkit.World;

/** Paper completes the load on the server's thread. */
@PaperOnly
final class PaperChunkLoader implements ChunkLoader {
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The callback hears of failure too.
  public void load(World world, int x, int z, Consumer<Boolean> done) {
    world.getChunkAtAsync(x, z, true).whenComplete((chunk, failure) -> done.accept(chunk != null));
  }
}
