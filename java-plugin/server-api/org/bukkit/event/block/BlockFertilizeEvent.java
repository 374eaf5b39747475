package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.jspecify.annotations.Nullable;

public class BlockFertilizeEvent extends BlockEvent implements Cancellable {
  public native @Nullable Player getPlayer();

  public native List<BlockState> getBlocks();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
