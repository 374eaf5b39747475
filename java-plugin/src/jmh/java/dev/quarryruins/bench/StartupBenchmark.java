package dev.quarryruins.bench;

import dev.quarryruins.bridge.CoreUnavailableException;
import dev.quarryruins.protocol.AnchorState;
import dev.quarryruins.protocol.Startup;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * From a JVM that has loaded neither the library nor SnakeYAML to the end of the first tick. The
 * plugin also reads all its content. A baseline reads its anchors and nothing else.
 */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(5)
public class StartupBenchmark extends Trial {
  private Land land;
  private Startup startup;
  private @Nullable Plugin running;

  @Setup
  public void begin() throws IOException {
    land = Land.read(anchors);
    startup = Installs.startup(land, scratch());
  }

  @Benchmark
  public void startup() throws IOException, CoreUnavailableException {
    running =
        plugin == Contender.QUARRY
            ? new QuarryHost(startup)
            : plugin.over(new AnchorFile(land.yaml()).read(), () -> {});
    running.tick(Step.idle());
  }

  @TearDown
  public void end() {
    Plugin started = Objects.requireNonNull(running);
    Checks.that(started.state(anchors) == AnchorState.DORMANT, "the last anchor was read");
    started.stop();
  }
}
