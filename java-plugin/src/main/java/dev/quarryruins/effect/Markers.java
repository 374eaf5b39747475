package dev.quarryruins.effect;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Marker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.plugin.Plugin;

/** The markers that each player sees. One that is sent again keeps its displays. */
public final class Markers implements Listener {
  private final Map<UUID, Map<Marker, List<Entity>>> shown = new HashMap<>();
  private final Plugin plugin;

  public Markers(Plugin plugin) {
    this.plugin = plugin;
  }

  public void show(Player player, Action.ShowMarkers action) {
    if (action.markers().isEmpty() || !player.getWorld().getUID().equals(action.world())) {
      hide(player.getUniqueId());
      return;
    }
    Map<Marker, List<Entity>> own =
        shown.computeIfAbsent(player.getUniqueId(), id -> new HashMap<>());
    Set<Marker> wanted = Set.copyOf(action.markers());
    for (Marker marker : List.copyOf(own.keySet())) {
      List<Entity> displays = own.getOrDefault(marker, List.of());
      // An unloading chunk takes its displays with it.
      if (!wanted.contains(marker)
          || displays.isEmpty()
          || !displays.stream().allMatch(Entity::isValid)) {
        displays.forEach(Entity::remove);
        own.remove(marker);
      }
    }
    for (Marker marker : action.markers()) {
      if (!own.containsKey(marker)) {
        List<Entity> displays = MarkerDisplays.spawn(player.getWorld(), marker);
        own.put(marker, displays);
        displays.forEach(display -> player.showEntity(plugin, display));
      }
    }
  }

  public void hideAll() {
    List.copyOf(shown.keySet()).forEach(this::hide);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onQuit(PlayerQuitEvent event) {
    hide(event.getPlayer().getUniqueId());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onChangeWorld(PlayerChangedWorldEvent event) {
    hide(event.getPlayer().getUniqueId());
  }

  private void hide(UUID player) {
    Map<Marker, List<Entity>> own = shown.remove(player);
    if (own != null) {
      own.values().forEach(displays -> displays.forEach(Entity::remove));
    }
  }
}
