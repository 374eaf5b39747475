package org.bukkit.event.server;

import org.bukkit.event.Event;
import org.bukkit.plugin.RegisteredServiceProvider;

public abstract class ServiceEvent extends Event {
  public native RegisteredServiceProvider<?> getProvider();
}
