package me.clip.placeholderapi;

import dev.quarryruins.marks.OtherPlugin;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

@OtherPlugin
public abstract class PlaceholderHook {
  public native @Nullable String onRequest(@Nullable OfflinePlayer player, String params);
}
