package dev.quarryruins.bench;

import dev.quarryruins.bridge.CoreUnavailableException;
import dev.quarryruins.protocol.AnchorState;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Twenty ticks of the walk. A baseline does not write its file here: that can take seconds, so too
 * few seconds of the walk would fit in a run. {@link Figures} adds it.
 */
public class SecondBenchmark extends Trial {
  @Param({"true", "false"})
  public boolean wakes;

  private Walk walk;
  private Plugin running;
  private List<Step> next = List.of();

  @Setup
  public void begin() throws IOException, CoreUnavailableException {
    Land land = Land.read(anchors);
    walk = new Walk(land, wakes);
    running = start(land, () -> {});
    leadIn(running, walk);
  }

  /** The moving of the players is not timed. */
  @Setup(Level.Invocation)
  public void plan() {
    next = walk.second();
  }

  @Benchmark
  public void second() {
    next.forEach(running::tick);
  }

  @TearDown
  public void end() {
    for (Anchor haunt : walk.haunts) {
      Checks.that(running.state(haunt.id) == AnchorState.ACTIVE, "each pacer's ruin is awake");
    }
    running.stop();
  }
}
