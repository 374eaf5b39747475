package org.bukkit.event.block;

import org.bukkit.block.BlockState;
import org.bukkit.event.Cancellable;

public class BlockGrowEvent extends BlockEvent implements Cancellable {
  public native BlockState getNewState();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
