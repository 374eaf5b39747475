package dev.quarryruins.bench;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the benchmarks that JMH's arguments select, and prints the table. */
public final class Main {
  private static final TimeValue QUICK_ITERATION = TimeValue.milliseconds(200);

  public static void main(String[] args)
      throws IOException, CommandLineOptionException, RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder().parent(new CommandLineOptions(args)).shouldFailOnError(true);
    boolean isQuick = Boolean.getBoolean("quarry.quick");
    if (isQuick) {
      options
          .forks(1)
          .warmupTime(QUICK_ITERATION)
          .measurementTime(QUICK_ITERATION)
          .measurementIterations(1);
    }

    Map<Integer, Double> changeRates = new HashMap<>();
    for (int anchors : List.of(Measure.FEW, Measure.MANY)) {
      Land land = Land.read(anchors);
      new AnchorFile(land.yaml()).write(land.anchors());
      Checks.that(Figures.changesPerSecond(land, false) == 0, "the quiet walk changes no state");
      changeRates.put(anchors, Figures.changesPerSecond(land, true));
    }

    Figures figures = new Figures(new Runner(options.build()).run(), changeRates);
    System.out.println("\n" + new Table(figures).text());
    if (isQuick) {
      System.out.println("This was a quick run. Its figures are too rough to quote.");
    }
  }

  private Main() {}
}
