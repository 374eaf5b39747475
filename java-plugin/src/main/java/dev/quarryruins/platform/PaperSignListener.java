package dev.quarryruins.platform;

import dev.quarryruins.marks.PaperOnly;
import dev.quarryruins.protection.Guard;
import dev.quarryruins.protocol.Route;
import io.papermc.paper.event.player.PlayerOpenSignEvent;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

/** Opening a sign's editor. Paper warns about the event that Spigot has for it. */
@PaperOnly
public final class PaperSignListener implements Listener {
  private final Guard guard;

  PaperSignListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onOpen(PlayerOpenSignEvent event) {
    guard.check(event, event.getSign().getBlock(), new Route.Edit(), event.getPlayer());
  }
}
