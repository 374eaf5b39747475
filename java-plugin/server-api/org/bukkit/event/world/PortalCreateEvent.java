package org.bukkit.event.world;

import java.util.List;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class PortalCreateEvent extends WorldEvent implements Cancellable {
  public native List<BlockState> getBlocks();

  public native @Nullable Entity getEntity();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
