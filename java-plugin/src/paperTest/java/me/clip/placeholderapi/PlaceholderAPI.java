package me.clip.placeholderapi;

import java.util.Objects;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;

public final class PlaceholderAPI {
  public static String setPlaceholders(OfflinePlayer player, String text) {
    if (text.equals("%throws%")) {
      throw new IllegalStateException("an expansion is broken");
    }
    String[] parts = text.replace("%", "").split("_", 2);
    PlaceholderExpansion expansion = PlaceholderExpansion.REGISTERED.get(parts[0]);
    return Objects.requireNonNullElse(
        expansion == null ? null : expansion.onRequest(player, parts[1]), text);
  }

  private PlaceholderAPI() {}
}
