package dev.quarryruins.claim;

import dev.quarryruins.api.ClaimProvider;
import dev.quarryruins.host.Area;
import dev.quarryruins.host.Faults;
import dev.quarryruins.integration.Hooked;
import dev.quarryruins.protocol.Objection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredServiceProvider;
import org.jspecify.annotations.Nullable;

/** Asks every claim plugin and provider. Land is free only if each of them says so. */
public final class Claims {
  private interface Question {
    boolean isClaimed(World world) throws Throwable;
  }

  private final Server server;
  private final Faults faults;
  private final List<Hooked<Hook>> supported;
  private final Roster roster;

  public Claims(Plugin asker, Faults faults) {
    this.server = asker.getServer();
    this.faults = faults;
    this.supported = Supported.all(asker);
    this.roster = new Roster(asker.getDataFolder().toPath(), faults);
  }

  public Listener listener() {
    return roster;
  }

  /** So that a hook that does not fit is in the log of the start. */
  public void link() {
    providers().forEach(entry -> roster.add(entry.getPlugin()));
    for (Hooked<Hook> known : supported) {
      Plugin plugin = known.find(server);
      if (plugin == null) {
        continue;
      }
      roster.add(plugin);
      try {
        if (plugin.isEnabled()) {
          known.hook(plugin);
        }
      } catch (Throwable e) {
        report(plugin, e);
      }
    }
  }

  /** A plugin is asked about a chunk at a time, and a provider about the whole area. */
  public List<Check> checks(Area area) {
    List<Check> checks = new ArrayList<>();
    for (Hooked<Hook> known : supported) {
      Plugin plugin = known.find(server);
      if (plugin != null) {
        roster.add(plugin);
        for (Area part : area.byChunk()) {
          checks.add(asking(plugin, world -> known.hook(plugin).isClaimed(world, part)));
        }
      }
    }
    for (RegisteredServiceProvider<ClaimProvider> entry : providers()) {
      ClaimProvider provider = entry.getProvider();
      checks.add(
          asking(
              entry.getPlugin(),
              world ->
                  provider.isClaimed(world, area.minX(), area.minZ(), area.maxX(), area.maxZ())));
    }
    roster.names().forEach(name -> checks.add(world -> ifAbsent(name)));
    return checks;
  }

  private Check asking(Plugin plugin, Question question) {
    return world -> {
      Objection disabled = ifDisabled(plugin);
      if (disabled != null) {
        return disabled;
      }
      try {
        return question.isClaimed(world) ? new Objection.Claim(plugin.getName()) : null;
      } catch (NotReadyException e) {
        return new Objection.HookFailed(plugin.getName(), Faults.describe(e));
      } catch (Throwable e) {
        report(plugin, e);
        return new Objection.HookFailed(plugin.getName(), reason(e));
      }
    };
  }

  private Collection<RegisteredServiceProvider<ClaimProvider>> providers() {
    return server.getServicesManager().getRegistrations(ClaimProvider.class);
  }

  private @Nullable Objection ifAbsent(String name) {
    Plugin plugin = server.getPluginManager().getPlugin(name);
    return plugin != null
        ? ifDisabled(plugin)
        : new Objection.HookFailed(
            name,
            "it did not load; if it is gone for good, delete its line in "
                + Roster.FILE
                + " and restart");
  }

  private static @Nullable Objection ifDisabled(Plugin plugin) {
    return plugin.isEnabled() ? null : new Objection.HookFailed(plugin.getName(), "it is disabled");
  }

  private void report(Plugin plugin, Throwable thrown) {
    faults.report("Asking " + plugin.getName() + " about claims", thrown);
  }

  /** The message of a failure to link is only the name of what is missing. */
  private static String reason(Throwable thrown) {
    return thrown instanceof ReflectiveOperationException || thrown instanceof LinkageError
        ? "its API is not the one expected: " + Faults.describe(thrown)
        : Faults.describe(thrown);
  }
}
