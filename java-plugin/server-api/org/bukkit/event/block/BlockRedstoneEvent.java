package org.bukkit.event.block;

public class BlockRedstoneEvent extends BlockEvent {
  public native int getOldCurrent();

  public native int getNewCurrent();
}
