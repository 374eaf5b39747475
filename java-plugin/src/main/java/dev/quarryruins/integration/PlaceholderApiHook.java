package dev.quarryruins.integration;

import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.OfflinePlayer;
import org.jspecify.annotations.Nullable;

/** PlaceholderAPI: it answers other plugins' placeholders for us, and ours for them. */
final class PlaceholderApiHook {
  private static final List<String> PREFIXES = List.of("quarryruins", "qinhruins");

  private final MethodHandle setPlaceholders;
  private final List<Runnable> withdrawals = new ArrayList<>();

  PlaceholderApiHook(Foreign foreign) throws ReflectiveOperationException {
    Class<?> api = foreign.type("me.clip.placeholderapi.PlaceholderAPI");
    setPlaceholders =
        foreign.staticMethod(
            api, "setPlaceholders", String.class, OfflinePlayer.class, String.class);
  }

  /** It gives a placeholder back as it was if nothing knows it. */
  @Nullable String value(OfflinePlayer player, String placeholder) throws Throwable {
    String value = (String) setPlaceholders.invoke(player, placeholder);
    return placeholder.equals(value) ? null : value;
  }

  void offer(String version, PlaceholderValues values) {
    if (withdrawals.isEmpty()) {
      PREFIXES.forEach(prefix -> withdrawals.add(Expansion.offer(prefix, version, values)));
    }
  }

  void withdraw() {
    withdrawals.forEach(Runnable::run);
    withdrawals.clear();
  }
}
