package org.bukkit.event.player;

import dev.quarryruins.marks.SpigotOnly;
import org.bukkit.block.Sign;
import org.bukkit.event.Cancellable;

@SpigotOnly
public class PlayerSignOpenEvent extends PlayerEvent implements Cancellable {
  public native Sign getSign();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
