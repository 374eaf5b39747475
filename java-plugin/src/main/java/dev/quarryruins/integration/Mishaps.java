package dev.quarryruins.integration;

import dev.quarryruins.host.Faults;
import java.util.HashSet;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.jspecify.annotations.Nullable;

/** Keeps what other plugins throw away from the rest, and logs each kind of failure once. */
final class Mishaps {
  interface Attempt<R> {
    @Nullable R run() throws Throwable;
  }

  private record Kind(String plugin, Class<?> thrown) {}

  private final Server server;
  private final Logger log;
  private final Set<Kind> reported = new HashSet<>();

  Mishaps(Server server, Logger log) {
    this.server = server;
    this.log = log;
  }

  Server server() {
    return server;
  }

  /** Null if it throws. */
  <R> @Nullable R attempt(String plugin, Attempt<R> attempt) {
    try {
      return attempt.run();
    } catch (Throwable e) {
      report(plugin, e);
      return null;
    }
  }

  void report(String plugin, Throwable thrown) {
    if (reported.add(new Kind(plugin, thrown.getClass()))) {
      log.log(
          Level.WARNING,
          "Calling %s failed, which is said only once: %s"
              .formatted(plugin, Faults.describe(thrown)),
          thrown);
    }
  }
}
