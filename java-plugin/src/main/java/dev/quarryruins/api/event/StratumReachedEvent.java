package dev.quarryruins.api.event;

import org.bukkit.OfflinePlayer;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** A player has entered a stratum of an ancient site. */
public final class StratumReachedEvent extends Event {
  private static final HandlerList HANDLERS = new HandlerList();

  private final long site;
  private final int stratum;
  private final OfflinePlayer player;

  /** For QuarryRuins alone: later releases may change it. */
  public StratumReachedEvent(long site, int stratum, OfflinePlayer player) {
    this.site = site;
    this.stratum = stratum;
    this.player = player;
  }

  /** {@return the site's id} */
  public long getSite() {
    return site;
  }

  /** {@return the stratum, from 0 at the top} */
  public int getStratum() {
    return stratum;
  }

  /** {@return the player, who may have left since} */
  public OfflinePlayer getPlayer() {
    return player;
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
