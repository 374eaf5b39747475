package org.bukkit.event;

public abstract class Event {
  public enum Result {
    DENY
  }
}
