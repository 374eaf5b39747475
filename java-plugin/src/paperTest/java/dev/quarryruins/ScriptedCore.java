package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.protocol.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A core that a test speaks for. Everything goes through the wire format, as over JNI. */
final class ScriptedCore implements Core {
  final List<Event> events = new ArrayList<>();

  /** Kept apart from the events, since their values are the clock's. */
  final List<Event.TimeSpent> times = new ArrayList<>();

  final List<Query> queries = new ArrayList<>();
  final List<Action> actions = new ArrayList<>();
  Function<Query, Verdict> judge = query -> new Verdict.Allow();

  /** Given in place of the next reply. */
  Reply fault;

  boolean closed;

  @Override
  public Reply call(Request request) {
    assertFalse(closed, "a call after close");
    Reply reply = fault != null ? fault : answer(Wire.decodeRequest(Wire.encode(request)));
    fault = null;
    return Wire.decodeReply(Wire.encode(reply));
  }

  @Override
  public void close() {
    closed = true;
  }

  private Reply answer(Request request) {
    return switch (request) {
      case Request.Tick tick -> act(tick.events());
      case Request.Stop stop -> act(stop.events());
      case Request.Ask ask -> {
        ask.events().forEach(this::hear);
        queries.add(ask.query());
        yield new Reply.Verdict(judge.apply(ask.query()));
      }
      case Request.Drill drill -> throw new AssertionError("the shim sent a drill");
    };
  }

  private void hear(Event event) {
    if (event instanceof Event.TimeSpent time) {
      times.add(time);
    } else {
      events.add(event);
    }
  }

  private Reply act(List<Event> batch) {
    batch.forEach(this::hear);
    Reply reply = new Reply.Actions(List.copyOf(actions));
    actions.clear();
    return reply;
  }
}
