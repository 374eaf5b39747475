package dev.quarryruins.bench;

import dev.quarryruins.protocol.AnchorState;
import dev.quarryruins.protocol.BlockPos;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A plain plugin. It looks where each player is once a second, and has no mobs or boss bars. */
final class Baseline implements Plugin {
  private static final long LOOK_MILLIS = 1_000;

  private final List<Anchor> anchors;
  private final Lookup lookup;
  private final Waking waking;
  private final @Nullable Anchor[] inside = new Anchor[Walk.PLAYERS];
  private long now;
  private long due;

  /** {@code changed} runs at each change of state. */
  Baseline(List<Anchor> anchors, Lookup lookup, Runnable changed) {
    this.anchors = anchors;
    this.lookup = lookup;
    this.waking = new Waking(anchors, changed);
  }

  @Override
  public void tick(Step step) {
    now += step.millis();
    if (now >= due) {
      due = now + LOOK_MILLIS;
      for (int i = 0; i < step.players().size(); i++) {
        inside[i] = lookup.at(Land.WORLD, step.players().get(i));
      }
    }
    waking.tick(now, step.players());
  }

  @Override
  public boolean denies(UUID player, BlockPos pos) {
    Anchor anchor = lookup.at(Land.WORLD, pos);
    return anchor != null && anchor.state != AnchorState.CLEARED;
  }

  @Override
  public AnchorState state(long id) {
    return anchors.get((int) id - 1).state;
  }
}
