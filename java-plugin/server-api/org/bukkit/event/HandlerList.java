package org.bukkit.event;

import org.bukkit.plugin.RegisteredListener;

public class HandlerList {
  public HandlerList() {}

  public native RegisteredListener[] getRegisteredListeners();
}
