package dev.quarryruins.claim;

import dev.quarryruins.integration.Hooked;
import java.util.List;
import org.bukkit.plugin.Plugin;

/** The claim plugins that there is a hook for. */
final class Supported {
  static List<Hooked<Hook>> all(Plugin asker) {
    return List.of(
        new Hooked<>("WorldGuard", WorldGuardHook::new),
        new Hooked<>("GriefPrevention", GriefPreventionHook::new),
        new Hooked<>("Towny", TownyHook::new),
        new Hooked<>("Lands", foreign -> new LandsHook(foreign, asker)),
        new Hooked<>("Factions", FactionsHook::classic),
        new Hooked<>("FactionsUUID", FactionsHook::current));
  }

  private Supported() {}
}
