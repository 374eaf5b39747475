package dev.quarryruins.host;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import dev.quarryruins.protocol.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The conversation with the core: it batches events, and follows the core through its faults.
 *
 * <p>The core never calls Java, so no call can re-enter it, and actions are applied after the call
 * that returned them has ended. An event that an action fires is therefore an ordinary one. The
 * methods take turns because a console may complete commands on a thread of its own.
 */
public final class Link {
  /** What the host must do about the core. */
  public enum State {
    RUNNING,
    /** The core has started afresh, and hears nothing until the host has too. */
    REBUILT,
    DOWN,
    STOPPED,
  }

  private final Core core;
  private final Logger log;
  private final LongSupplier clockMillis;
  private List<Event> pending = new ArrayList<>();
  private volatile State state = State.RUNNING;

  public Link(Core core, Logger log, LongSupplier clockMillis) {
    this.core = core;
    this.log = log;
    this.clockMillis = clockMillis;
  }

  public State state() {
    return state;
  }

  public boolean isRunning() {
    return state == State.RUNNING;
  }

  /** Queues an event for the next call. */
  public synchronized void send(Event event) {
    if (isRunning()) {
      pending.add(event);
    }
  }

  /** Null when the core cannot answer. */
  public synchronized @Nullable Verdict ask(Query query) {
    return isRunning()
            && call(new Request.Ask(clockMillis.getAsLong(), drain(), query))
                instanceof Reply.Verdict reply
        ? reply.verdict()
        : null;
  }

  public synchronized List<Action> tick() {
    return isRunning() ? actionsFor(new Request.Tick(clockMillis.getAsLong(), drain())) : List.of();
  }

  /** Goes on with a rebuilt core. The caller tells it of everything that exists. */
  public synchronized void resume() {
    if (state == State.REBUILT) {
      state = State.RUNNING;
    }
  }

  /** Lets the core store everything, frees it, and returns its last actions. */
  public synchronized List<Action> stop() {
    if (state == State.STOPPED) {
      return List.of();
    }
    try (core) {
      return state == State.DOWN
          ? List.of()
          : actionsFor(new Request.Stop(clockMillis.getAsLong(), drain()));
    } finally {
      state = State.STOPPED;
    }
  }

  private List<Action> actionsFor(Request request) {
    return call(request) instanceof Reply.Actions reply ? reply.actions() : List.of();
  }

  private Reply call(Request request) {
    Reply reply = core.call(request);
    if (reply instanceof Reply.Rebuilt rebuilt) {
      log.severe(rebuilt.message());
      state = State.REBUILT;
    } else if (reply instanceof Reply.Down down) {
      log.severe(down.message());
      state = State.DOWN;
    }
    return reply;
  }

  private List<Event> drain() {
    List<Event> events = pending;
    pending = new ArrayList<>();
    return events;
  }
}
