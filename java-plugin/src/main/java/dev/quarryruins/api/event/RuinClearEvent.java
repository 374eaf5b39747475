package dev.quarryruins.api.event;

import dev.quarryruins.api.Ruin;
import java.util.List;
import java.util.UUID;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A ruin's fight has been won. */
public final class RuinClearEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final Ruin ruin;
  private final List<UUID> players;

  /** For QuarryRuins alone: later releases may change it. */
  public RuinClearEvent(Ruin ruin, List<UUID> players) {
    this.ruin = ruin;
    this.players = List.copyOf(players);
  }

  /** {@return the ruin} */
  public Ruin getRuin() {
    return ruin;
  }

  /** {@return those who earned its reward} */
  public List<UUID> getPlayers() {
    return players;
  }

  @Override
  public HandlerList getHandlers() {
    return HANDLERS;
  }

  /** {@return the listeners, as Bukkit looks for them} */
  public static HandlerList getHandlerList() {
    return HANDLERS;
  }
}
