package org.bukkit.plugin.java;

import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.PluginCommand;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.jspecify.annotations.Nullable;

public abstract class JavaPlugin implements Plugin {
  @Override
  public final native String getName();

  @Override
  public final native boolean isEnabled();

  @Override
  public final native File getDataFolder();

  @Override
  public native Logger getLogger();

  @Override
  public final native Server getServer();

  public native @Nullable PluginCommand getCommand(String name);

  public native void onEnable();

  public native void onDisable();

  @Override
  public final native PluginDescriptionFile getDescription();
}
