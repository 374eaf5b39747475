package dev.quarryruins.integration;

import org.bukkit.Server;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/** A plugin that there is a hook for. It need not be installed, and nothing it throws gets out. */
public final class Hooked<T> {
  /** Finds the members that the hook calls. */
  public interface Linker<T> {
    T link(Foreign foreign) throws Throwable;
  }

  interface Question<T, R> {
    @Nullable R ask(T hook) throws Throwable;
  }

  interface Errand<T> {
    void run(T hook) throws Throwable;
  }

  private record Linked<T>(Class<?> main, T hook) {}

  private final String name;
  private final Linker<T> linker;
  private @Nullable Linked<T> linked;

  /** The name is in the {@code softdepend} of plugin.yml too. */
  public Hooked(String name, Linker<T> linker) {
    this.name = name;
    this.linker = linker;
  }

  String name() {
    return name;
  }

  /** Null if it is not installed. */
  public @Nullable Plugin find(Server server) {
    return server.getPluginManager().getPlugin(name);
  }

  boolean isOn(Server server) {
    return isOn(server, name);
  }

  static boolean isOn(Server server, String name) {
    Plugin plugin = server.getPluginManager().getPlugin(name);
    return plugin != null && plugin.isEnabled();
  }

  /** Links again if the last try failed, or if the plugin was loaded anew with new classes. */
  public T hook(Plugin plugin) throws Throwable {
    if (linked == null || linked.main() != plugin.getClass()) {
      linked = new Linked<>(plugin.getClass(), linker.link(new Foreign(plugin)));
    }
    return linked.hook();
  }

  /** False if the plugin is off, or fails. */
  boolean says(Mishaps mishaps, Question<T, Boolean> question) {
    return Boolean.TRUE.equals(ask(mishaps, question));
  }

  void run(Mishaps mishaps, Errand<T> errand) {
    says(
        mishaps,
        hook -> {
          errand.run(hook);
          return true;
        });
  }

  /** Null if the plugin is off, or fails. */
  <R> @Nullable R ask(Mishaps mishaps, Question<T, R> question) {
    Plugin plugin = find(mishaps.server());
    return plugin == null || !plugin.isEnabled()
        ? null
        : mishaps.attempt(name, () -> question.ask(hook(plugin)));
  }
}
