package org.bukkit.plugin;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

public interface ServicesManager {
  <T> Collection<RegisteredServiceProvider<T>> getRegistrations(Class<T> service);

  <T> void register(Class<T> service, T provider, Plugin plugin, ServicePriority priority);

  <T> @Nullable RegisteredServiceProvider<T> getRegistration(Class<T> service);

  <T> @Nullable T load(Class<T> service);
}
