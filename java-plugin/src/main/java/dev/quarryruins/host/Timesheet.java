package dev.quarryruins.host;

import dev.quarryruins.protocol.Event;
import java.util.function.Consumer;

/** Adds up the shim's own time, and tells the core once a second, for {@code /qr profile}. */
public final class Timesheet {
  private static final int PERIOD_TICKS = 20;

  private final Consumer<Event> core;
  private int ticks;
  private long lookingNanos;
  private long applyingNanos;
  private long blockWorkNanos;

  public Timesheet(Consumer<Event> core) {
    this.core = core;
  }

  /** Takes one tick's times, and the length of the queue after it. */
  public void add(long looking, long applying, long blockWork, int queued) {
    lookingNanos += looking;
    applyingNanos += applying;
    blockWorkNanos += blockWork;
    if (++ticks == PERIOD_TICKS) {
      core.accept(new Event.TimeSpent(ticks, lookingNanos, applyingNanos, blockWorkNanos, queued));
      ticks = 0;
      lookingNanos = 0;
      applyingNanos = 0;
      blockWorkNanos = 0;
    }
  }
}
