package org.bukkit.event.entity;

import java.util.List;
import org.bukkit.entity.Entity;

public class EntityTransformEvent extends EntityEvent {
  public native List<Entity> getTransformedEntities();

  public native TransformReason getTransformReason();

  public enum TransformReason {
    SPLIT
  }
}
