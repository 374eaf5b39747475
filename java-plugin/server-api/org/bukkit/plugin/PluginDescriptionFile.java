package org.bukkit.plugin;

public final class PluginDescriptionFile {
  private PluginDescriptionFile() {}

  public native String getVersion();
}
