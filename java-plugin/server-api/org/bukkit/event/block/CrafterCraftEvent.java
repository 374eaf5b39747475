package org.bukkit.event.block;

import org.bukkit.event.Cancellable;

public class CrafterCraftEvent extends BlockEvent implements Cancellable {
  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
