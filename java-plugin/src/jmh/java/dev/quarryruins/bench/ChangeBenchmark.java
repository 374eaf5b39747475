package dev.quarryruins.bench;

import dev.quarryruins.bridge.CoreUnavailableException;
import dev.quarryruins.protocol.AnchorState;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** An hour passes and one player jumps to another ruin, so one wakes and one falls asleep. */
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 3, time = 1)
public class ChangeBenchmark extends Trial {
  private static final long ABSENCE_MILLIS = 3_600_000;

  /** A prime, so that the jumps reach every ruin before they repeat. */
  private static final int STRIDE = 7919;

  /** Enough that the JIT compiles the tick, as it has on a server. */
  private static final int IDLE_TICKS = 30_000;

  private Land land;
  private Plugin running;
  private Step next = Step.idle();
  private int jumps;
  private boolean isWriting;

  @Setup
  public void begin() throws IOException, CoreUnavailableException {
    land = Land.read(anchors);
    AnchorFile file = new AnchorFile(scratch().resolve("anchors.yml"));
    running =
        start(
            land,
            () -> {
              if (isWriting) {
                file.write(land.anchors());
              }
            });
    Stream.generate(Step::idle).limit(IDLE_TICKS).forEach(running::tick);
    while (jumps < 2) {
      plan();
      change();
    }
    isWriting = true;
  }

  /** The pause lets the store's thread finish and sleep, so each change pays for waking it. */
  @Setup(Level.Invocation)
  public void plan() {
    LockSupport.parkNanos(1_000_000);
    next = new Step(ABSENCE_MILLIS, List.of(visited(++jumps).centre()), List.of(), List.of());
  }

  @Benchmark
  @OperationsPerInvocation(2)
  public void change() {
    running.tick(next);
  }

  @TearDown(Level.Invocation)
  public void verify() {
    Checks.that(running.state(visited(jumps).id) == AnchorState.ACTIVE, "a ruin woke");
    Checks.that(running.state(visited(jumps - 2).id) == AnchorState.DORMANT, "a ruin fell asleep");
  }

  @TearDown
  public void end() {
    running.stop();
  }

  private Anchor visited(int jump) {
    return land.anchors().get((int) ((long) jump * STRIDE % anchors));
  }
}
