package org.bukkit.plugin;

import org.bukkit.event.Event;
import org.bukkit.event.Listener;
import org.jspecify.annotations.Nullable;

public interface PluginManager {
  @Nullable Plugin getPlugin(String name);

  void registerEvents(Listener listener, Plugin plugin);

  void disablePlugin(Plugin plugin);

  void callEvent(Event event);
}
