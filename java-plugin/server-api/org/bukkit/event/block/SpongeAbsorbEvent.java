package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.BlockState;
import org.bukkit.event.Cancellable;

public class SpongeAbsorbEvent extends BlockEvent implements Cancellable {
  public native List<BlockState> getBlocks();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
