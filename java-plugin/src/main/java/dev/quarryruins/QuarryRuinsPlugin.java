package dev.quarryruins;

import dev.quarryruins.bridge.CoreUnavailableException;
import dev.quarryruins.bridge.NativeCore;
import dev.quarryruins.server.Startups;
import java.util.logging.Level;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** The entry point: starts the core, and hosts it until the server disables the plugin. */
public class QuarryRuinsPlugin extends JavaPlugin {
  private @Nullable Shim shim;

  @Override
  public void onEnable() {
    try {
      start(NativeCore.start(Startups.of(this)));
    } catch (CoreUnavailableException e) {
      getLogger().severe("QuarryRuins stays off. " + e.getMessage());
      getServer().getPluginManager().disablePlugin(this);
    } catch (RuntimeException | LinkageError e) {
      // Spigot would leave a plugin enabled, and half started, after it threw.
      getLogger()
          .log(
              Level.SEVERE,
              "QuarryRuins stays off: it could not start on this server. Report this with the log.",
              e);
      getServer().getPluginManager().disablePlugin(this);
    }
  }

  @Override
  public void onDisable() {
    Shim running = shim;
    shim = null;
    if (running != null) {
      running.stop();
    }
  }

  private void start(NativeCore core) {
    try {
      shim = new Shim(this, core, core.setup());
    } catch (RuntimeException | LinkageError e) {
      core.close();
      throw e;
    }
    shim.start();
  }
}
