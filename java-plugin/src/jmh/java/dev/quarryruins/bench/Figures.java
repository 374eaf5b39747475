package dev.quarryruins.bench;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;

/** The results of a run, in microseconds. */
final class Figures {
  private static final int LEAD_IN_SECONDS = 100;
  private static final int COUNTED_SECONDS = 1_000;

  private record Key(Measure measure, int anchors, Contender plugin) {}

  private final Map<Key, Double> scores = new HashMap<>();
  private final Map<Integer, Double> changeRates;

  /** {@code changeRates} has {@link #changesPerSecond} for each size of world. */
  Figures(Collection<RunResult> results, Map<Integer, Double> changeRates) {
    this.changeRates = changeRates;
    for (RunResult result : results) {
      BenchmarkParams params = result.getParams();
      int anchors = Integer.parseInt(params.getParam("anchors"));
      Key key = new Key(Measure.of(params), anchors, Contender.valueOf(params.getParam("plugin")));
      scores.put(key, result.getPrimaryResult().getScore());
    }
  }

  /** How often the walk wakes a ruin or lets one fall asleep. */
  static double changesPerSecond(Land land, boolean wakes) {
    AtomicInteger changes = new AtomicInteger();
    Plugin plugin = Contender.GRID.over(land.anchors(), changes::incrementAndGet);
    Walk walk = new Walk(land, wakes);
    for (int second = -LEAD_IN_SECONDS; second < COUNTED_SECONDS; second++) {
      if (second == 0) {
        changes.set(0);
      }
      walk.second().forEach(plugin::tick);
    }
    return (double) changes.get() / COUNTED_SECONDS;
  }

  double changeRate(int anchors) {
    return changeRates.getOrDefault(anchors, Double.NaN);
  }

  /** NaN for what was not run. */
  double micros(Measure measure, int anchors, Contender plugin) {
    double score = scores.getOrDefault(new Key(measure, anchors, plugin), Double.NaN);
    boolean owesWrites = measure == Measure.WAKING_SECOND && plugin != Contender.QUARRY;
    return owesWrites
        ? score + changeRate(anchors) * micros(Measure.CHANGE, anchors, plugin)
        : score;
  }
}
