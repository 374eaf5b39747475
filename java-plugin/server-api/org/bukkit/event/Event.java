package org.bukkit.event;

public abstract class Event {
  public Event() {}

  public native HandlerList getHandlers();

  public enum Result {
    DENY
  }
}
