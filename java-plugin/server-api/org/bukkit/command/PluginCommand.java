package org.bukkit.command;

import org.jspecify.annotations.Nullable;

public final class PluginCommand extends Command {
  public native void setExecutor(@Nullable CommandExecutor executor);

  public native void setTabCompleter(@Nullable TabCompleter completer);
}
