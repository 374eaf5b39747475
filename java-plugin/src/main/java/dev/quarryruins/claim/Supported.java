package dev.quarryruins.claim;

import java.util.List;
import org.bukkit.Server;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** A claim plugin that there is a hook for. It need not be installed. */
final class Supported {
  private record Linked(Plugin plugin, Hook hook) {}

  private final String name;
  private final Hook.Linker linker;
  private @Nullable Linked linked;

  /** Each name is in the {@code softdepend} of plugin.yml too. */
  static List<Supported> all(Plugin asker) {
    return List.of(
        new Supported("WorldGuard", WorldGuardHook::new),
        new Supported("GriefPrevention", GriefPreventionHook::new),
        new Supported("Towny", TownyHook::new),
        new Supported("Lands", foreign -> new LandsHook(foreign, asker)),
        new Supported("Factions", FactionsHook::classic),
        new Supported("FactionsUUID", FactionsHook::current));
  }

  private Supported(String name, Hook.Linker linker) {
    this.name = name;
    this.linker = linker;
  }

  /** Null if it is not installed. */
  @Nullable Plugin find(Server server) {
    return server.getPluginManager().getPlugin(name);
  }

  /** Links again if the last try failed, or if the plugin was loaded anew with new classes. */
  Hook hook(Plugin plugin) throws Throwable {
    if (linked == null || linked.plugin().getClass() != plugin.getClass()) {
      linked = new Linked(plugin, linker.link(new Foreign(plugin)));
    }
    return linked.hook();
  }
}
