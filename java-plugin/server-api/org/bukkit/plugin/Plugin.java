package org.bukkit.plugin;

import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;

public interface Plugin {
  String getName();

  boolean isEnabled();

  File getDataFolder();

  Logger getLogger();

  Server getServer();

  PluginDescriptionFile getDescription();
}
