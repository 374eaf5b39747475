package dev.quarryruins.player;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.server.Places;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;

/** Broadcasts, titles, action bars and sounds, by the calls that both servers have. */
public final class Notices {
  private static final int FADE_IN_TICKS = 10;
  private static final int STAY_TICKS = 70;
  private static final int FADE_OUT_TICKS = 20;

  /** The server's own broadcast would tell the console too, which has the log. */
  public static void broadcast(Server server, Action.Broadcast broadcast) {
    for (Player player : server.getOnlinePlayers()) {
      if (player.hasPermission(broadcast.permission())) {
        player.sendMessage(broadcast.text());
      }
    }
  }

  public static void title(Player player, Action.Title title) {
    player.sendTitle(title.title(), title.subtitle(), FADE_IN_TICKS, STAY_TICKS, FADE_OUT_TICKS);
  }

  public static void caption(Player player, Action.Caption caption) {
    player.sendTitle(caption.title(), caption.subtitle(), 0, caption.ticks(), 0);
  }

  public static void actionBar(Player player, String text) {
    player.spigot().sendMessage(ChatMessageType.ACTION_BAR, TextComponent.fromLegacy(text));
  }

  public static void sound(Player player, Action.Sound sound) {
    player.playSound(player.getLocation(), sound.sound(), 1, sound.pitch());
  }

  public static void soundAt(Server server, Action.SoundAt sound) {
    World world = server.getWorld(sound.place().world());
    if (world != null) {
      world.playSound(
          Places.centre(world, sound.place().pos()), sound.sound(), sound.volume(), sound.pitch());
    }
  }

  private Notices() {}
}
