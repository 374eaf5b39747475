package org.bukkit.event.world;

import java.util.List;
import org.bukkit.entity.Entity;

public class EntitiesLoadEvent extends ChunkEvent {
  public native List<Entity> getEntities();
}
