package dev.quarryruins.api.event;

import org.bukkit.World;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.util.BoundingBox;

/** A ruin is about to be built, whoever asked for it. Cancel it, and no block changes. */
public final class RuinPreSpawnEvent extends Event implements Cancellable {
  private static final HandlerList HANDLERS = new HandlerList();

  private final String template;
  private final World world;
  private final BoundingBox box;
  private boolean cancelled;

  /** For QuarryRuins alone: later releases may change it. */
  public RuinPreSpawnEvent(String template, World world, BoundingBox box) {
    this.template = template;
    this.world = world;
    this.box = box.clone();
  }

  /** {@return the id of the ruin's template} */
  public String getTemplate() {
    return template;
  }

  /** {@return its world} */
  public World getWorld() {
    return world;
  }

  /** {@return a new box around all that it may change} */
  public BoundingBox getBox() {
    return box.clone();
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void setCancelled(boolean cancel) {
    cancelled = cancel;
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
