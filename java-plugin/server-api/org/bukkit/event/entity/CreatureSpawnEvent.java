package org.bukkit.event.entity;

import org.bukkit.event.Cancellable;

public class CreatureSpawnEvent extends EntityEvent implements Cancellable {
  public native SpawnReason getSpawnReason();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);

  public enum SpawnReason {
    SPELL
  }
}
