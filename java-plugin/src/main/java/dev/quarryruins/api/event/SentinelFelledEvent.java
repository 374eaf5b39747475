package dev.quarryruins.api.event;

import org.bukkit.OfflinePlayer;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.jspecify.annotations.Nullable;

/** An ancient site's Sentinel has died. */
public final class SentinelFelledEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final long site;
  private final @Nullable OfflinePlayer killer;

  /** For QuarryRuins alone: later releases may change it. */
  public SentinelFelledEvent(long site, @Nullable OfflinePlayer killer) {
    this.site = site;
    this.killer = killer;
  }

  /** {@return the site's id} */
  public long getSite() {
    return site;
  }

  /** {@return who killed it, if a player did} */
  public @Nullable OfflinePlayer getKiller() {
    return killer;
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
