package org.bukkit.event;

import org.bukkit.plugin.Plugin;

public class HandlerList {
  public static native void unregisterAll(Plugin plugin);
}
