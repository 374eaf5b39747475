package dev.quarryruins.player;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.player.PlayerQuitEvent;

/** The players who may not regain health. */
public final class Healing implements Listener {
  private final Set<UUID> banned = new HashSet<>();

  public void set(Player player, boolean allowed) {
    if (allowed) {
      banned.remove(player.getUniqueId());
    } else {
      banned.add(player.getUniqueId());
    }
  }

  public void allowAll() {
    banned.clear();
  }

  @EventHandler(priority = EventPriority.HIGH, ignoreCancelled = true)
  public void onRegain(EntityRegainHealthEvent event) {
    if (banned.contains(event.getEntity().getUniqueId())) {
      event.setCancelled(true);
    }
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onQuit(PlayerQuitEvent event) {
    set(event.getPlayer(), true);
  }
}
