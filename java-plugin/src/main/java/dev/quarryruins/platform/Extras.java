package dev.quarryruins.platform;

import dev.quarryruins.protection.Guard;
import dev.quarryruins.server.Features;
import dev.quarryruins.world.ChunkLoader;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.event.Listener;

/**
 * Picks between what Paper and Spigot have. The other classes of this package would fail to link on
 * the wrong server, so each is named only behind the test for what it needs.
 */
public final class Extras {
  public static ChunkLoader chunkLoader() {
    return Features.loadsChunksAsync() ? new PaperChunkLoader() : ChunkLoader.NONE;
  }

  public static List<Listener> listeners(Guard guard) {
    List<Listener> listeners = new ArrayList<>();
    if (Features.hasClass("io.papermc.paper.event.player.PlayerOpenSignEvent")) {
      listeners.add(new PaperSignListener(guard));
    } else if (Features.hasClass("org.bukkit.event.player.PlayerSignOpenEvent")) {
      listeners.add(new SpigotSignListener(guard));
    }
    if (Features.hasClass("com.destroystokyo.paper.event.block.BlockDestroyEvent")) {
      listeners.add(new PaperSupportListener(guard));
    }
    if (Features.hasClass(
        "io.papermc.paper.event.entity.ItemTransportingEntityValidateTargetEvent")) {
      listeners.add(new PaperGolemListener(guard));
    }
    return listeners;
  }

  private Extras() {}
}
