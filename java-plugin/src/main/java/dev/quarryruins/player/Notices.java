package dev.quarryruins.player;

import dev.quarryruins.protocol.Action;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.entity.Player;

/** Titles, action bars and sounds, by the calls that both servers have. */
public final class Notices {
  private static final int FADE_IN_TICKS = 10;
  private static final int STAY_TICKS = 70;
  private static final int FADE_OUT_TICKS = 20;

  public static void title(Player player, Action.Title title) {
    player.sendTitle(title.title(), title.subtitle(), FADE_IN_TICKS, STAY_TICKS, FADE_OUT_TICKS);
  }

  public static void actionBar(Player player, String text) {
    player.spigot().sendMessage(ChatMessageType.ACTION_BAR, TextComponent.fromLegacy(text));
  }

  public static void sound(Player player, Action.Sound sound) {
    player.playSound(player.getLocation(), sound.sound(), 1, sound.pitch());
  }

  private Notices() {}
}
