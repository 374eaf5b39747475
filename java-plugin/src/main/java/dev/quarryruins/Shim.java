package dev.quarryruins;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Setup;
import java.util.Objects;
import org.bukkit.command.PluginCommand;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;

/** Hosts one core on a server, from the plugin's enabling to its disabling. */
final class Shim {
  private final JavaPlugin plugin;
  private final Parts parts;
  private final Applier applier;
  private boolean cleanedUp;

  Shim(JavaPlugin plugin, Core core, Setup setup) {
    this.plugin = plugin;
    this.parts = new Parts(plugin, core, setup);
    this.applier = new Applier(parts, plugin.getLogger());
  }

  void start() {
    PluginCommand command =
        Objects.requireNonNull(plugin.getCommand("qr"), "plugin.yml has no /qr");
    QrCommand qr = new QrCommand(parts.link, parts.actors);
    command.setExecutor(qr);
    command.setTabCompleter(qr);
    parts.claims.link();
    parts.creatures.removeAll();
    introduce();
    for (Listener listener : parts.listeners()) {
      parts.server.getPluginManager().registerEvents(listener, plugin);
    }
    parts.server.getScheduler().runTaskTimer(plugin, this::tick, 1, 1);
  }

  /** The server drops a disabled plugin's listeners and tasks itself. */
  void stop() {
    parts.link.stop().forEach(applier::apply);
    cleanUp();
  }

  private void tick() {
    if (parts.link.state() == Link.State.REBUILT) {
      cleanUp();
      parts.link.resume();
      introduce();
    }
    if (!parts.link.isRunning()) {
      if (!cleanedUp) {
        cleanUp();
      }
      return;
    }
    parts.faults.attempt("Following players", parts.players::reportMoves);
    long startNanos = System.nanoTime();
    for (Action action : parts.link.tick()) {
      // An action fires events, and a listener may disable the plugin.
      if (parts.link.state() != Link.State.STOPPED) {
        applier.apply(action);
      }
    }
    if (parts.link.isRunning()) {
      parts.work.run(startNanos);
    }
  }

  private void introduce() {
    cleanedUp = false;
    parts.worlds.introduce(parts.server.getWorlds());
    parts.players.introduce(parts.server.getOnlinePlayers());
  }

  private void cleanUp() {
    cleanedUp = true;
    parts.work.clear();
    parts.holds.releaseAll();
    parts.faults.attempt("Hiding boss bars", parts.bars::hideAll);
    parts.faults.attempt("Removing creatures", parts.creatures::removeAll);
  }
}
