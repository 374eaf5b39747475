package dev.quarryruins.claim;

import dev.quarryruins.api.ClaimProvider;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.bukkit.Server;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.server.ServiceRegisterEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredServiceProvider;

/** The {@link ClaimProvider}s of other plugins. */
public final class Providers implements Listener {
  /**
   * The server drops a plugin's services as it disables it, but its land is still someone's. A
   * service may be registered from any thread.
   */
  private final Set<String> owners = new ConcurrentSkipListSet<>();

  private final Server server;

  Providers(Server server) {
    this.server = server;
    registered().forEach(this::remember);
  }

  @EventHandler
  public void onRegister(ServiceRegisterEvent event) {
    if (event.getProvider().getService() == ClaimProvider.class) {
      remember(event.getProvider());
    }
  }

  Collection<RegisteredServiceProvider<ClaimProvider>> registered() {
    return server.getServicesManager().getRegistrations(ClaimProvider.class);
  }

  /** The installed plugins that have had a provider. */
  List<Plugin> owners() {
    return owners.stream()
        .map(server.getPluginManager()::getPlugin)
        .filter(Objects::nonNull)
        .toList();
  }

  private void remember(RegisteredServiceProvider<?> registration) {
    owners.add(registration.getPlugin().getName());
  }
}
