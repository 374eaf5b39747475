package org.bukkit.event.hanging;

import org.bukkit.entity.Hanging;
import org.bukkit.event.Event;

public abstract class HangingEvent extends Event {
  public native Hanging getEntity();
}
