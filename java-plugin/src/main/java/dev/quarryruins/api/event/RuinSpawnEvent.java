package dev.quarryruins.api.event;

import dev.quarryruins.api.Ruin;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A ruin has been built. */
public final class RuinSpawnEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final Ruin ruin;

  /** For QuarryRuins alone: later releases may change it. */
  public RuinSpawnEvent(Ruin ruin) {
    this.ruin = ruin;
  }

  /** {@return the ruin} */
  public Ruin getRuin() {
    return ruin;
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
