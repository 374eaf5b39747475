package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;

public class EntityTransformEvent extends EntityEvent implements Cancellable {
  public native List<Entity> getTransformedEntities();

  public native TransformReason getTransformReason();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);

  public enum TransformReason {
    SPLIT
  }
}
