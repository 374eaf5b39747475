package io.papermc.paper.event.player;

import dev.quarryruins.marks.PaperOnly;
import org.bukkit.block.Sign;
import org.bukkit.event.Cancellable;
import org.bukkit.event.player.PlayerEvent;

@PaperOnly
public class PlayerOpenSignEvent extends PlayerEvent implements Cancellable {
  public native Sign getSign();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);
}
