package dev.quarryruins.integration;

import dev.quarryruins.bridge.Core;
import dev.quarryruins.host.Link;
import dev.quarryruins.protocol.Placeholder;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Request;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/** Times placeholders on one thread, while another spends all its time in ticks of 50 ms. */
public final class PlaceholderBenchmark {
  private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
  private static final int PLAYERS = 200;
  private static final int ANSWERS = 5_000_000;

  private static final class SlowCore implements Core {
    @Override
    public Reply call(Request request) {
      LockSupport.parkNanos(TICK_NANOS);
      return new Reply.Actions(List.of());
    }

    @Override
    public void close() {}
  }

  public static void main(String[] args) {
    PlaceholderValues values = new PlaceholderValues();
    List<UUID> players = IntStream.range(0, PLAYERS).mapToObj(n -> new UUID(0, n)).toList();
    List<Placeholder> said =
        List.of(new Placeholder("stage", "2"), new Placeholder("kills_*", "0"));
    players.forEach(player -> values.set(player, said));
    Link link = new Link(new SlowCore(), Logger.getGlobal(), System::currentTimeMillis);
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              while (link.isRunning()) {
                link.tick();
                players.forEach(player -> values.set(player, said));
              }
            });

    long[] nanos = new long[ANSWERS];
    for (int i = 0; i < ANSWERS; i++) {
      long start = System.nanoTime();
      String value = values.get(players.get(i % PLAYERS), i % 2 == 0 ? "stage" : "kills_ZOMBIE");
      nanos[i] = System.nanoTime() - start;
      if (value == null) {
        throw new AssertionError("a placeholder had no value");
      }
    }
    Arrays.sort(nanos);
    long longest = nanos[ANSWERS - 1];
    System.out.printf(
        "median %d ns, 99th percentile %d ns, longest %d ns%n",
        nanos[ANSWERS / 2], nanos[ANSWERS / 100 * 99], longest);
    System.exit(longest < TICK_NANOS / 2 ? 0 : 1);
  }

  private PlaceholderBenchmark() {}
}
