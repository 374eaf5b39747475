package dev.quarryruins.effect;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.server.Places;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.UUID;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.plugin.Plugin;

/** The markers that each player sees. What is sent again keeps its displays. */
public final class Markers implements Listener {
  /** Hiding a new display fires an event for each player on the server. */
  private static final int SPAWNED_PER_TICK = 64;

  private record View(Player player, Map<Stroke, Entity> drawn, SequencedSet<Stroke> waiting) {}

  private final Map<UUID, View> views = new HashMap<>();
  private final Plugin plugin;

  public Markers(Plugin plugin) {
    this.plugin = plugin;
  }

  public void show(Player player, Action.ShowMarkers action) {
    if (action.markers().isEmpty() || !player.getWorld().getUID().equals(action.world())) {
      hide(player.getUniqueId());
      return;
    }
    View view =
        views.computeIfAbsent(
            player.getUniqueId(), id -> new View(player, new HashMap<>(), new LinkedHashSet<>()));
    view.waiting().clear();
    action.markers().forEach(marker -> view.waiting().addAll(Stroke.of(marker)));
    Map.copyOf(view.drawn())
        .forEach(
            (stroke, display) -> {
              if (display.isValid() && view.waiting().remove(stroke)) {
                // Paper brings a display back with its chunk, but forgets who may see it.
                player.showEntity(plugin, display);
              } else {
                view.drawn().remove(stroke);
                display.remove();
              }
            });
  }

  public void tick() {
    if (views.isEmpty()) {
      return;
    }
    int left = SPAWNED_PER_TICK;
    for (View view : List.copyOf(views.values())) {
      for (; left > 0 && !view.waiting().isEmpty(); left--) {
        draw(view, view.waiting().removeFirst());
      }
    }
  }

  public void hideAll() {
    List.copyOf(views.keySet()).forEach(this::hide);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onQuit(PlayerQuitEvent event) {
    hide(event.getPlayer().getUniqueId());
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onChangeWorld(PlayerChangedWorldEvent event) {
    hide(event.getPlayer().getUniqueId());
  }

  private void draw(View view, Stroke stroke) {
    if (Places.isLoaded(view.player().getWorld(), stroke.block())) {
      Entity display = stroke.spawn(view.player().getWorld());
      view.drawn().put(stroke, display);
      view.player().showEntity(plugin, display);
    }
  }

  private void hide(UUID player) {
    View view = views.remove(player);
    if (view != null) {
      view.waiting().clear();
      view.drawn().values().forEach(Entity::remove);
    }
  }
}
