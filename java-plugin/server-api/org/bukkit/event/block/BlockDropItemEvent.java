package org.bukkit.event.block;

import org.bukkit.block.BlockState;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;

public class BlockDropItemEvent extends BlockEvent implements Cancellable {
  public native Player getPlayer();

  public native BlockState getBlockState();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
