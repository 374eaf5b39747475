package dev.quarryruins.platform;

import dev.quarryruins.marks.SpigotOnly;
import dev.quarryruins.protection.Guard;
import dev.quarryruins.protocol.Route;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerSignOpenEvent;

/** Opening a sign's editor. */
@SpigotOnly
public final class SpigotSignListener implements Listener {
  private final Guard guard;

  public SpigotSignListener(Guard guard) {
    this.guard = guard;
  }

  @EventHandler(priority = EventPriority.LOW, ignoreCancelled = true)
  public void onOpen(PlayerSignOpenEvent event) {
    guard.check(event, event.getSign().getBlock(), new Route.Edit(), event.getPlayer());
  }
}
