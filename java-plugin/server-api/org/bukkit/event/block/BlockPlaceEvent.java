package org.bukkit.event.block;

import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.inventory.ItemStack;

public class BlockPlaceEvent extends BlockEvent implements Cancellable {
  public native Player getPlayer();

  public native boolean canBuild();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);

  public native ItemStack getItemInHand();
}
