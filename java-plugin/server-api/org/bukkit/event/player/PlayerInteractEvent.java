package org.bukkit.event.player;

import org.bukkit.block.Block;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.block.Action;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

public class PlayerInteractEvent extends PlayerEvent implements Cancellable {
  public native Action getAction();

  public native @Nullable Block getClickedBlock();

  public native @Nullable EquipmentSlot getHand();

  public native @Nullable ItemStack getItem();

  public native Event.Result useInteractedBlock();

  public native Event.Result useItemInHand();

  @Override
  public native boolean isCancelled();

  @Override
  public native void setCancelled(boolean cancel);

  public native void setUseInteractedBlock(Event.Result result);

  public native void setUseItemInHand(Event.Result result);
}
