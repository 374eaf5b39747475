package dev.quarryruins;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Timesheet;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Root;
import dev.quarryruins.protocol.Setup;
import java.util.List;
import java.util.Objects;
import org.bukkit.command.PluginCommand;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;

/** Hosts one core on a server, from the plugin's enabling to its disabling. */
final class Shim {
  private static final int SKY_PERIOD_TICKS = 20;

  private final JavaPlugin plugin;
  private final Parts parts;
  private final Applier applier;
  private final Timesheet timesheet;
  private boolean cleanedUp;

  Shim(JavaPlugin plugin, Core core, Setup setup) {
    this.plugin = plugin;
    this.parts = new Parts(plugin, core, setup);
    this.applier = new Applier(parts, plugin.getLogger());
    this.timesheet = new Timesheet(parts.link::send);
  }

  void start() {
    register("qr", Root.QR);
    register("ruin", Root.RUIN);
    parts.claims.link();
    parts.hooks.start();
    parts.creatures.removeUnsaved();
    introduce();
    for (Listener listener : parts.listeners()) {
      parts.server.getPluginManager().registerEvents(listener, plugin);
    }
    parts.server.getScheduler().runTaskTimer(plugin, this::tick, 1, 1);
  }

  /** The server drops a disabled plugin's listeners and tasks itself. */
  void stop() {
    parts.faults.attempt("Looking at residents", parts.presence::seeResidents);
    parts.link.stop().forEach(applier::apply);
    cleanUp();
    parts.faults.attempt("Removing recipes", () -> parts.recipes.set(List.of()));
    parts.faults.attempt("Unhooking other plugins", parts.hooks::stop);
  }

  private void register(String name, Root root) {
    PluginCommand command =
        Objects.requireNonNull(plugin.getCommand(name), "plugin.yml has no /" + name);
    RootCommand handler = new RootCommand(root, parts);
    command.setExecutor(handler);
    command.setTabCompleter(handler);
  }

  private void tick() {
    parts.ticks.advance();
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
    long lookNanos = System.nanoTime();
    look();
    long startNanos = System.nanoTime();
    List<Action> actions = parts.link.tick();
    long applyNanos = System.nanoTime();
    for (Action action : actions) {
      // An action fires events, and a listener may disable the plugin.
      if (parts.link.state() != Link.State.STOPPED) {
        applier.apply(action);
      }
    }
    long workNanos = System.nanoTime();
    if (parts.link.isRunning()) {
      parts.work.run(startNanos);
    }
    timesheet.add(
        startNanos - lookNanos,
        workNanos - applyNanos,
        System.nanoTime() - workNanos,
        parts.work.size());
  }

  /** What no event tells of. */
  private void look() {
    Faults faults = parts.faults;
    faults.attempt("Following players", () -> parts.players.tick(parts.ticks));
    faults.attempt("Looking for saved creatures", parts.saved::tick);
    faults.attempt("Ending highlights", parts.highlights::tick);
    faults.attempt("Ending previews", parts.previews::tick);
    faults.attempt("Drawing markers", parts.markers::tick);
    faults.attempt("Checking recipes", () -> parts.recipes.tick(parts.ticks));
    faults.attempt("Following other plugins", parts.hooks::tick);
    if (parts.ticks.isEvery(SKY_PERIOD_TICKS)) {
      faults.attempt(
          "Looking at the sky", () -> parts.worlds.reportSkies(parts.server.getWorlds()));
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
    parts.healing.allowAll();
    parts.faults.attempt("Closing screens", parts.screens::closeAll);
    parts.faults.attempt("Ending highlights", parts.highlights::hideAll);
    parts.faults.attempt("Ending previews", parts.previews::clearAll);
    parts.faults.attempt("Removing markers", parts.markers::hideAll);
    parts.faults.attempt("Removing creatures", parts.creatures::removeUnsaved);
    parts.faults.attempt("Resetting other plugins", parts.hooks::cleanUp);
  }
}
