package dev.quarryruins.menu;

import dev.quarryruins.host.Link;
import dev.quarryruins.host.Ticks;
import dev.quarryruins.integration.Hooks;
import dev.quarryruins.player.Players;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Form;
import dev.quarryruins.protocol.Menu;
import dev.quarryruins.protocol.ScreenClick;
import dev.quarryruins.server.Actors;
import dev.quarryruins.server.Items;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntConsumer;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryView;
import org.jspecify.annotations.Nullable;

/** The one screen that each player has open. */
public final class Screens {
  /** One showing, compared by identity, so that a late word of an earlier one is ignored. */
  private static final class Shown {
    final long screen;

    /** Null for a form. */
    final @Nullable Window window;

    Shown(long screen, @Nullable Window window) {
      this.screen = screen;
      this.window = window;
    }
  }

  private final Map<UUID, Shown> shown = new HashMap<>();
  private final Server server;
  private final Link link;
  private final Items items;
  private final Players players;
  private final Actors actors;
  private final Hooks hooks;
  private final Ticks ticks;

  /** The server's class for the chests that plugins make. */
  private final Class<?> madeChest;

  public Screens(
      Server server,
      Link link,
      Items items,
      Players players,
      Actors actors,
      Hooks hooks,
      Ticks ticks) {
    this.server = server;
    this.link = link;
    this.items = items;
    this.players = players;
    this.actors = actors;
    this.hooks = hooks;
    this.ticks = ticks;
    this.madeChest = server.createInventory(null, 9, "").getClass();
  }

  public void show(Player player, long screen, Menu menu) {
    Shown now = shown.get(player.getUniqueId());
    if (now != null && now.screen == screen && now.window != null && now.window.fits(menu)) {
      now.window.draw(menu, items);
      return;
    }
    Window window = new Window(server, menu);
    window.draw(menu, items);
    // One menu replaces another by itself, which leaves the player's pointer where it is.
    Shown next = new Shown(screen, window);
    Shown old = replace(player, next);
    if (old != null && old.window == null) {
      hooks.closeForm(player);
    }
    player.openInventory(window.getInventory());
    if (windowOf(player.getOpenInventory()) != window) {
      ended(player.getUniqueId(), next);
    }
  }

  public void show(Player player, long screen, Form form) {
    Shown next = new Shown(screen, null);
    Shown old = replace(player, next);
    if (old != null && old.window != null) {
      hide(player, old);
    }
    UUID id = player.getUniqueId();
    IntConsumer clicked =
        button -> {
          if (shown.remove(id, next)) {
            click(player, screen, button);
          }
        };
    if (!hooks.sendForm(player, form, clicked, () -> ended(id, next)) && shown.remove(id, next)) {
      link.send(new Event.FormFailed(id, screen));
    }
  }

  public void close(Player player, long screen) {
    Shown now = shown.get(player.getUniqueId());
    if (now != null && now.screen == screen) {
      ended(player.getUniqueId(), now);
      hide(player, now);
    }
  }

  /**
   * Tells the core nothing. It closes a menu that another plugin has shown to someone else, too.
   */
  public void closeAll() {
    Set<UUID> showing = Set.copyOf(shown.keySet());
    shown.clear();
    for (Player player : List.copyOf(server.getOnlinePlayers())) {
      if (windowOf(player.getOpenInventory()) != null) {
        player.closeInventory();
      } else if (showing.contains(player.getUniqueId())) {
        hooks.closeForm(player);
      }
    }
  }

  /** Asking a real chest for its holder copies it, and loads its chunk if that is unloading. */
  @Nullable Window windowOf(InventoryView view) {
    Inventory top = view.getTopInventory();
    return madeChest.isInstance(top) && top.getHolder() instanceof Window window ? window : null;
  }

  void clicked(Player player, Window window, int slot) {
    Shown now = shown.get(player.getUniqueId());
    if (now != null && now.window == window && window.takesClick(slot, ticks.now())) {
      click(player, now.screen, slot);
    }
  }

  void closed(UUID player, Window window) {
    Shown now = shown.get(player);
    if (now != null && now.window == window) {
      ended(player, now);
    }
  }

  void quit(UUID player) {
    Shown now = shown.get(player);
    if (now != null) {
      ended(player, now);
    }
  }

  /** Returns what was shown. A screen that is only drawn anew has not closed. */
  private @Nullable Shown replace(Player player, Shown next) {
    Shown old = shown.put(player.getUniqueId(), next);
    if (old != null && old.screen != next.screen) {
      link.send(new Event.ScreenClosed(player.getUniqueId(), old.screen));
    }
    return old;
  }

  private void click(Player player, long screen, int index) {
    players.lookAtPack(player.getUniqueId());
    link.send(new Event.ScreenClicked(actors.of(player), new ScreenClick(screen, index)));
  }

  private void ended(UUID player, Shown showing) {
    if (shown.remove(player, showing)) {
      link.send(new Event.ScreenClosed(player, showing.screen));
    }
  }

  private void hide(Player player, Shown showing) {
    if (showing.window == null) {
      hooks.closeForm(player);
    } else if (windowOf(player.getOpenInventory()) == showing.window) {
      player.closeInventory();
    }
  }
}
