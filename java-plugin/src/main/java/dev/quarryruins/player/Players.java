package dev.quarryruins.player;

import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.PlayerState;
import dev.quarryruins.server.Places;
import dev.quarryruins.world.Worlds;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.bukkit.GameMode;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;

/** Tells the core who is online, and where. */
public final class Players implements Listener {
  private record Seen(Player player, PlayerState state) {}

  private final Map<UUID, Seen> online = new LinkedHashMap<>();
  private final Link link;
  private final Worlds worlds;
  private final Grants grants;

  public Players(Link link, Worlds worlds, Grants grants) {
    this.link = link;
    this.worlds = worlds;
    this.grants = grants;
  }

  /** Tells a core that has just started of those who were there before it. */
  public void introduce(Collection<? extends Player> players) {
    online.clear();
    players.forEach(player -> joined(player, false));
  }

  /** Looking once a tick costs less than the move events, and misses no ride or teleport. */
  public void reportMoves() {
    for (Map.Entry<UUID, Seen> entry : online.entrySet()) {
      Player player = entry.getValue().player();
      PlayerState state = stateOf(player);
      if (!state.equals(entry.getValue().state())) {
        entry.setValue(new Seen(player, state));
        link.send(new Event.PlayerMoved(entry.getKey(), state));
      }
    }
  }

  /** First, so that the core knows the player before other plugins act for them or kick them. */
  @EventHandler(priority = EventPriority.LOWEST)
  public void onJoin(PlayerJoinEvent event) {
    joined(event.getPlayer(), true);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onQuit(PlayerQuitEvent event) {
    UUID id = event.getPlayer().getUniqueId();
    if (online.remove(id) != null) {
      link.send(new Event.PlayerQuit(id));
    }
  }

  private void joined(Player player, boolean fromDisk) {
    PlayerState state = stateOf(player);
    online.put(player.getUniqueId(), new Seen(player, state));
    link.send(
        new Event.PlayerJoined(
            player.getUniqueId(), player.getName(), state, grants.number(player), fromDisk));
  }

  private PlayerState stateOf(Player player) {
    worlds.loaded(player.getWorld());
    return new PlayerState(
        Places.of(player),
        player.getGameMode() == GameMode.SPECTATOR,
        Math.max(0, player.getLevel()));
  }
}
