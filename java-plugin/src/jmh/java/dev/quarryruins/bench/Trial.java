package dev.quarryruins.bench;

import dev.quarryruins.bridge.CoreUnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One contender in one world, in a JVM of its own. The heap is touched first, as that of a running
 * server has been, or page faults would take a quarter of the time.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms2g", "-Xmx4g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"})
public abstract class Trial {
  @Param({"1000", "100000"})
  public int anchors;

  @Param public Contender plugin;

  /** Gradle empties it before each run. */
  static Path scratch() throws IOException {
    return Files.createTempDirectory(Path.of(System.getProperty("quarry.scratch")), "trial");
  }

  /** A baseline runs {@code changed} at each change of state. The plugin stores its own. */
  Plugin start(Land land, Runnable changed) throws IOException, CoreUnavailableException {
    return plugin == Contender.QUARRY
        ? new QuarryHost(Installs.startup(land, scratch()))
        : plugin.over(land.anchors(), changed);
  }

  /** Until the players are in and the ruins around them are awake. Returns the last tick. */
  static Step leadIn(Plugin running, Walk walk) {
    List<Step> steps = Stream.generate(walk::second).limit(5).flatMap(List::stream).toList();
    steps.forEach(running::tick);
    return steps.getLast();
  }
}
