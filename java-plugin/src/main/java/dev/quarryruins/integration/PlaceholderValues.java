package dev.quarryruins.integration;

import dev.quarryruins.protocol.Placeholder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the core last said each placeholder is. Any thread reads it, and never waits for a lock. */
public final class PlaceholderValues {
  private static final String ANY_ENDING = "*";

  private final Map<UUID, Map<String, String>> byPlayer = new ConcurrentHashMap<>();
  private volatile Map<String, String> defaults = Map.of();

  public void set(@Nullable UUID player, List<Placeholder> values) {
    Map<String, String> named = new HashMap<>();
    values.forEach(it -> named.put(it.name(), it.value()));
    if (player == null) {
      defaults = Map.copyOf(named);
    } else {
      byPlayer.put(player, Map.copyOf(named));
    }
  }

  public void forget(UUID player) {
    byPlayer.remove(player);
  }

  public void forgetAll() {
    byPlayer.clear();
  }

  /** Null for a name that is no placeholder. */
  public @Nullable String get(@Nullable UUID player, String written) {
    String name = written.toLowerCase(Locale.ROOT);
    String own = player == null ? null : lookUp(byPlayer.getOrDefault(player, Map.of()), name);
    return own != null ? own : lookUp(defaults, name);
  }

  private static @Nullable String lookUp(Map<String, String> values, String name) {
    String exact = values.get(name);
    for (int end = name.lastIndexOf('_');
        exact == null && end >= 0;
        end = name.lastIndexOf('_', end - 1)) {
      exact = values.get(name.substring(0, end + 1) + ANY_ENDING);
    }
    return exact;
  }
}
