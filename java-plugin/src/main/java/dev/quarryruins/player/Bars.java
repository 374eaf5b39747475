package dev.quarryruins.player;

import dev.quarryruins.protocol.Bar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.bukkit.Server;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerQuitEvent;

/** Each player's one boss bar. */
public final class Bars implements Listener {
  private final Map<UUID, BossBar> shown = new HashMap<>();
  private final Server server;

  public Bars(Server server) {
    this.server = server;
  }

  public void show(Player player, Bar bar) {
    BossBar boss =
        shown.computeIfAbsent(
            player.getUniqueId(), id -> server.createBossBar(bar.text(), color(bar), style(bar)));
    boss.setTitle(bar.text());
    boss.setColor(color(bar));
    boss.setStyle(style(bar));
    boss.setProgress(Math.clamp(bar.progress(), 0.0, 1.0));
    boss.addPlayer(player);
  }

  public void hide(UUID player) {
    BossBar boss = shown.remove(player);
    if (boss != null) {
      boss.removeAll();
    }
  }

  public void hideAll() {
    List.copyOf(shown.keySet()).forEach(this::hide);
  }

  @EventHandler(priority = EventPriority.MONITOR)
  public void onQuit(PlayerQuitEvent event) {
    hide(event.getPlayer().getUniqueId());
  }

  private static BarColor color(Bar bar) {
    return switch (bar.color()) {
      case PINK -> BarColor.PINK;
      case BLUE -> BarColor.BLUE;
      case RED -> BarColor.RED;
      case GREEN -> BarColor.GREEN;
      case YELLOW -> BarColor.YELLOW;
      case PURPLE -> BarColor.PURPLE;
      case WHITE -> BarColor.WHITE;
    };
  }

  private static BarStyle style(Bar bar) {
    return switch (bar.style()) {
      case SOLID -> BarStyle.SOLID;
      case SEGMENTED6 -> BarStyle.SEGMENTED_6;
      case SEGMENTED10 -> BarStyle.SEGMENTED_10;
      case SEGMENTED12 -> BarStyle.SEGMENTED_12;
      case SEGMENTED20 -> BarStyle.SEGMENTED_20;
    };
  }
}
