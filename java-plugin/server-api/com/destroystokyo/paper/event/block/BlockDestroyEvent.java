package com.destroystokyo.paper.event.block;

import dev.quarryruins.marks.PaperOnly;
import org.bukkit.event.Cancellable;
import org.bukkit.event.block.BlockEvent;

@PaperOnly
public class BlockDestroyEvent extends BlockEvent implements Cancellable {
  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
