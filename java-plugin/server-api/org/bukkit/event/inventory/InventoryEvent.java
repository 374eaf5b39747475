package org.bukkit.event.inventory;

import org.bukkit.event.Event;
import org.bukkit.inventory.InventoryView;

public class InventoryEvent extends Event {
  public native InventoryView getView();
}
