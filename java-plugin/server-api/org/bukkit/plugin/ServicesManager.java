package org.bukkit.plugin;

import java.util.Collection;

public interface ServicesManager {
  <T> Collection<RegisteredServiceProvider<T>> getRegistrations(Class<T> service);
}
