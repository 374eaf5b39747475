package dev.quarryruins.platform;

import com.destroystokyo.paper.event.block.BlockDestroyEvent;
import dev.quarryruins.marks.PaperOnly;
import dev.quarryruins.protection.Guard;
import dev.quarryruins.protocol.Route;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

/** A block that pops because it lost its support. Spigot has no event for it. */
@PaperOnly
public final class PaperSupportListener implements Listener {
  private final Guard guard;

  PaperSupportListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onDestroy(BlockDestroyEvent event) {
    guard.check(event, event.getBlock(), new Route.Nature(), null);
  }
}
