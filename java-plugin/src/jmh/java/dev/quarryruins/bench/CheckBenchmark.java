package dev.quarryruins.bench;

import dev.quarryruins.bridge.CoreUnavailableException;
import dev.quarryruins.protocol.BlockPos;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A player tries to break a block: in their locked ruin, or near them and far from any. */
public class CheckBenchmark extends Trial {
  private static final int TRIES = 1024;

  /** The kiln has a pot on its floor that is meant to be broken. */
  private static final int FLOOR_BLOCKS = 2;

  private static final int REACH_BLOCKS = 32;

  private record Attempt(UUID player, BlockPos pos) {}

  @Param({"true", "false"})
  public boolean locked;

  private final List<Attempt> attempts = new ArrayList<>();
  private Plugin running;
  private Step standing;

  @Setup
  public void begin() throws IOException, CoreUnavailableException {
    Land land = Land.read(anchors);
    Walk walk = new Walk(land, false);
    running = start(land, () -> {});
    List<BlockPos> players = leadIn(running, walk).players();
    standing = new Step(Step.TICK_MILLIS, players, List.of(), List.of());
    Random random = new Random(2);
    while (attempts.size() < TRIES) {
      int index = random.nextInt(Walk.PACERS) + (locked ? 0 : Walk.PACERS);
      BlockPos pos = locked ? in(walk.haunts.get(index), random) : by(players.get(index), random);
      attempts.add(new Attempt(QuarryHost.player(index), pos));
    }
  }

  /** Takes away the messages that the refusals left waiting. */
  @Setup(Level.Invocation)
  public void tick() {
    if (locked && plugin == Contender.QUARRY) {
      running.tick(standing);
    }
  }

  @Benchmark
  @OperationsPerInvocation(TRIES)
  public void check() {
    for (Attempt attempt : attempts) {
      Checks.that(
          running.denies(attempt.player(), attempt.pos()) == locked, "the verdict is right");
    }
  }

  @TearDown
  public void end() {
    running.stop();
  }

  private static BlockPos in(Anchor ruin, Random random) {
    return new BlockPos(
        ruin.x + random.nextInt(ruin.width),
        ruin.y + random.nextInt(FLOOR_BLOCKS, ruin.height),
        ruin.z + random.nextInt(ruin.depth));
  }

  private static BlockPos by(BlockPos player, Random random) {
    return new BlockPos(
        player.x() + random.nextInt(-REACH_BLOCKS, REACH_BLOCKS),
        player.y(),
        player.z() + random.nextInt(-REACH_BLOCKS, REACH_BLOCKS));
  }
}
