package org.bukkit.event.player;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;

public class PlayerHarvestBlockEvent extends PlayerEvent implements Cancellable {
  public native Block getHarvestedBlock();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
