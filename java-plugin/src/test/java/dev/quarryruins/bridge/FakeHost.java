package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.AnchorInfo;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import dev.quarryruins.protocol.Root;
import dev.quarryruins.protocol.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Drives a core as the shim does: a batch of events each tick, and questions in between. */
final class FakeHost {
  static final long START_MILLIS = 1_800_000_000_000L;
  static final Actor PLAYER = new Actor(FakeServer.PLAYER, List.of());

  /** Only ends a test that would hang. The core's threads take as long as the machine needs. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final NativeCore core;
  private final FakeServer server;
  private long now = START_MILLIS;

  FakeHost(NativeCore core, FakeServer server) {
    this.core = core;
    this.server = server;
    server.introduce();
  }

  void tickUntil(String what, BooleanSupplier done) {
    long start = System.nanoTime();
    while (!done.getAsBoolean()) {
      assertTrue(
          System.nanoTime() - start < PATIENCE.toNanos(),
          () -> "never saw " + what + " after " + server.told);
      now += 50;
      apply(core.call(new Request.Tick(now, drain())));
      LockSupport.parkNanos(1_000_000);
    }
  }

  void stop() {
    apply(core.call(new Request.Stop(now, drain())));
  }

  Verdict ask(Query query) {
    Reply reply = core.call(new Request.Ask(now, drain(), query));
    return assertInstanceOf(Reply.Verdict.class, reply, reply::toString).verdict();
  }

  /** As the console, which has every permission. */
  void command(String line) {
    Actor console = new Actor(null, core.setup().permissions());
    Verdict verdict = ask(new Query.Command(console, Root.QR, List.of(line.split(" ", -1))));
    server.told.addAll(assertInstanceOf(Verdict.Lines.class, verdict).lines());
  }

  Optional<AnchorInfo> anchor(Query query) {
    return Optional.ofNullable(assertInstanceOf(Verdict.Anchor.class, ask(query)).anchor());
  }

  private void apply(Reply reply) {
    assertInstanceOf(Reply.Actions.class, reply, reply::toString).actions().forEach(server::apply);
  }

  private List<Event> drain() {
    List<Event> events = List.copyOf(server.pending);
    server.pending.clear();
    return events;
  }
}
