package dev.quarryruins.bench;

import dev.quarryruins.protocol.AnchorState;
import dev.quarryruins.protocol.BlockPos;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Wakes the baselines' ruins and puts them to sleep, by the plugin's default settings. */
final class Waking {
  static final int RADIUS_BLOCKS = 48;
  private static final long PERIOD_MILLIS = 2_000;
  private static final long SLEEP_MILLIS = 60_000;

  private final Buckets buckets;
  private final Runnable changed;
  private final Map<Anchor, Long> lastVisits = new LinkedHashMap<>();
  private long due;

  Waking(List<Anchor> anchors, Runnable changed) {
    this.buckets = new Buckets(anchors);
    this.changed = changed;
  }

  void tick(long now, List<BlockPos> players) {
    if (now < due) {
      return;
    }
    due = now + PERIOD_MILLIS;
    for (BlockPos player : players) {
      for (Anchor anchor : buckets.near(player, RADIUS_BLOCKS)) {
        if (lastVisits.put(anchor, now) == null) {
          set(anchor, AnchorState.ACTIVE);
        }
      }
    }
    for (var visits = lastVisits.entrySet().iterator(); visits.hasNext(); ) {
      var visit = visits.next();
      if (now - visit.getValue() >= SLEEP_MILLIS) {
        set(visit.getKey(), AnchorState.DORMANT);
        visits.remove();
      }
    }
  }

  private void set(Anchor anchor, AnchorState state) {
    anchor.state = state;
    changed.run();
  }
}
