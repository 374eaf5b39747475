package org.bukkit.event.entity;

public class EntityRemoveEvent extends EntityEvent {
  public native Cause getCause();

  public enum Cause {
    DEATH,
    EXPLODE,
    PLAYER_QUIT,
    TRANSFORMATION,
    UNLOAD
  }
}
