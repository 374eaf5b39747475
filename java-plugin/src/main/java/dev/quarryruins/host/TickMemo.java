package dev.quarryruins.host;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Remembers something of each player until the tick ends: one deed is often several events. */
public final class TickMemo<T> {
  private final Map<UUID, T> values = new HashMap<>();
  private final Ticks ticks;
  private long tick;

  public TickMemo(Ticks ticks) {
    this.ticks = ticks;
  }

  public @Nullable T get(UUID player) {
    return current().get(player);
  }

  public void put(UUID player, T value) {
    current().put(player, value);
  }

  public @Nullable T take(UUID player) {
    return current().remove(player);
  }

  private Map<UUID, T> current() {
    if (tick != ticks.now()) {
      tick = ticks.now();
      values.clear();
    }
    return values;
  }
}
