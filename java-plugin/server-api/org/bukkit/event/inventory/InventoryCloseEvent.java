package org.bukkit.event.inventory;

import org.bukkit.entity.HumanEntity;

public class InventoryCloseEvent extends InventoryEvent {
  public final native HumanEntity getPlayer();
}
