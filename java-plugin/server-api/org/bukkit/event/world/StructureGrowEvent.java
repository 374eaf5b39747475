package org.bukkit.event.world;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class StructureGrowEvent extends WorldEvent implements Cancellable {
  public native Location getLocation();

  public native List<BlockState> getBlocks();

  public native @Nullable Player getPlayer();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
