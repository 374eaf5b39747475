package dev.quarryruins.host;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs what the server throws. A fault that comes back every tick is logged once a minute. */
public final class Faults {
  private static final long QUIET_NANOS = TimeUnit.MINUTES.toNanos(1);

  private record Kind(String what, Class<?> thrown) {}

  private final Map<Kind, Long> loggedAt = new HashMap<>();
  private final Logger log;
  private final LongSupplier clockNanos;

  public Faults(Logger log, LongSupplier clockNanos) {
    this.log = log;
    this.clockNanos = clockNanos;
  }

  /** Runs one step of many, so that its failure does not stop the others. False if it threw. */
  public boolean attempt(String what, Runnable step) {
    try {
      step.run();
      return true;
    } catch (RuntimeException | LinkageError e) {
      report(what, e);
      return false;
    }
  }

  public void report(String what, Throwable thrown) {
    Kind kind = new Kind(what, thrown.getClass());
    long now = clockNanos.getAsLong();
    Long last = loggedAt.get(kind);
    if (last == null || now - last >= QUIET_NANOS) {
      loggedAt.put(kind, now);
      log.log(Level.WARNING, what + " failed: " + describe(thrown), thrown);
    }
  }

  public static String describe(Throwable thrown) {
    return Objects.requireNonNullElse(thrown.getMessage(), thrown.getClass().getName());
  }
}
