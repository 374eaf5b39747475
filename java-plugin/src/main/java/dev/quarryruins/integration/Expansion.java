package dev.quarryruins.integration;

import dev.quarryruins.marks.OtherPlugin;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

/** Our placeholders under one prefix. Only loaded where PlaceholderAPI is. */
@OtherPlugin
final class Expansion extends PlaceholderExpansion {
  private final String prefix;
  private final String version;
  private final PlaceholderValues values;

  /** Returns what takes it out again. */
  static Runnable offer(String prefix, String version, PlaceholderValues values) {
    Expansion expansion = new Expansion(prefix, version, values);
    return expansion.register() ? expansion::unregister : () -> {};
  }

  private Expansion(String prefix, String version, PlaceholderValues values) {
    this.prefix = prefix;
    this.version = version;
    this.values = values;
  }

  @Override
  public String getIdentifier() {
    return prefix;
  }

  @Override
  public String getAuthor() {
    return "QuarryRuins";
  }

  @Override
  public String getVersion() {
    return version;
  }

  @Override
  public boolean persist() {
    return true;
  }

  @Override
  public @Nullable String onRequest(@Nullable OfflinePlayer player, String name) {
    return values.get(player == null ? null : player.getUniqueId(), name);
  }
}
