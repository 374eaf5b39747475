package org.bukkit.plugin;

public class RegisteredServiceProvider<T> {
  private RegisteredServiceProvider() {}

  public native Class<T> getService();

  public native Plugin getPlugin();

  public native T getProvider();
}
