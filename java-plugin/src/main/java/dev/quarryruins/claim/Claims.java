package dev.quarryruins.claim;

import dev.quarryruins.api.ClaimProvider;
import dev.quarryruins.host.Area;
import dev.quarryruins.host.Faults;
import dev.quarryruins.protocol.Objection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
  private final List<Supported> supported;
  private final Providers providers;

  public Claims(Plugin asker, Faults faults) {
    this.server = asker.getServer();
    this.faults = faults;
    this.supported = Supported.all(asker);
    this.providers = new Providers(server);
  }

  public Listener listener() {
    return providers;
  }

  /** So that a hook that does not fit is in the log of the start. */
  public void link() {
    for (Supported known : supported) {
      Plugin plugin = known.find(server);
      try {
        if (plugin != null && plugin.isEnabled()) {
          known.hook(plugin);
        }
      } catch (Throwable e) {
        report(Objects.requireNonNull(plugin), e);
      }
    }
  }

  /** A plugin is asked about a chunk at a time, and a provider about the whole area. */
  public List<Check> checks(Area area) {
    List<Check> checks = new ArrayList<>();
    for (Supported known : supported) {
      Plugin plugin = known.find(server);
      if (plugin != null) {
        for (Area part : area.byChunk()) {
          checks.add(asking(plugin, world -> known.hook(plugin).isClaimed(world, part)));
        }
      }
    }
    for (RegisteredServiceProvider<ClaimProvider> entry : providers.registered()) {
      ClaimProvider provider = entry.getProvider();
      checks.add(
          asking(
              entry.getPlugin(),
              world ->
                  provider.isClaimed(world, area.minX(), area.minZ(), area.maxX(), area.maxZ())));
    }
    providers.owners().forEach(owner -> checks.add(world -> ifDisabled(owner)));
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
