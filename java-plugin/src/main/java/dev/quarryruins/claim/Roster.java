package dev.quarryruins.claim;

import dev.quarryruins.api.ClaimProvider;
import dev.quarryruins.host.Faults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.server.ServiceRegisterEvent;
import org.bukkit.plugin.Plugin;

/**
 * The plugins that have ever kept claims here, in a file. The server forgets a plugin that fails to
 * load, and a disabled one's providers, but their land is still someone's.
 */
public final class Roster implements Listener {
  static final String FILE = "claim-plugins.txt";

  private final Set<String> names = new TreeSet<>();
  private final Path file;
  private final Faults faults;

  Roster(Path folder, Faults faults) {
    this.file = folder.resolve(FILE);
    this.faults = faults;
    try {
      if (Files.exists(file)) {
        Files.readAllLines(file).stream()
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .forEach(names::add);
      }
    } catch (IOException e) {
      faults.report("Reading " + FILE, e);
    }
  }

  @EventHandler
  public void onRegister(ServiceRegisterEvent event) {
    if (event.getProvider().getService() == ClaimProvider.class) {
      add(event.getProvider().getPlugin());
    }
  }

  /** A service may be registered from any thread. */
  synchronized void add(Plugin plugin) {
    if (names.add(plugin.getName())) {
      try {
        Files.write(file, names);
      } catch (IOException e) {
        faults.report("Writing " + FILE, e);
      }
    }
  }

  synchronized List<String> names() {
    return List.copyOf(names);
  }
}
