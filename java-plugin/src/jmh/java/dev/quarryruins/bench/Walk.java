package dev.quarryruins.bench;

import dev.quarryruins.protocol.BlockPos;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Players at five blocks a second. Half pace at ruins, and the others cross the map and turn at its
 * edges. It is seeded, so each plugin gets the same.
 */
final class Walk {
  static final int PLAYERS = 200;
  static final int PACERS = PLAYERS / 2;
  private static final int TICKS_PER_BLOCK = 4;
  private static final int PACE_BLOCKS = 20;

  private static final class Walker {
    final int west;
    final int east;
    BlockPos pos;
    int way = 1;

    Walker(BlockPos pos, int west, int east) {
      this.pos = pos;
      this.west = west;
      this.east = east;
    }
  }

  /** The ruin of each pacer. */
  final List<Anchor> haunts = new ArrayList<>();

  private final Land land;
  private final List<Walker> walkers = new ArrayList<>();
  private final Sight sight = new Sight();
  private long ticks;

  /** Without {@code wakes}, those who cross the map turn before they would wake a ruin. */
  Walk(Land land, boolean wakes) {
    this.land = land;
    Random random = new Random(1);
    Lanes lanes = new Lanes(land);
    for (int i = 0; i < PACERS; i++) {
      haunts.add(land.any(random));
      BlockPos centre = haunts.getLast().centre();
      walkers.add(new Walker(centre, centre.x(), centre.x() + PACE_BLOCKS));
    }
    while (walkers.size() < PLAYERS) {
      BlockPos start = lanes.start(random);
      walkers.add(new Walker(start, lanes.end(start, -1, wakes), lanes.end(start, 1, wakes)));
    }
    walkers.forEach(walker -> sight.arrive(walker.pos));
  }

  List<Step> second() {
    return Stream.generate(this::tick).limit(1000 / Step.TICK_MILLIS).toList();
  }

  private Step tick() {
    for (int i = (int) (ticks++ % TICKS_PER_BLOCK); i < PLAYERS; i += TICKS_PER_BLOCK) {
      Walker walker = walkers.get(i);
      BlockPos from = walker.pos;
      walker.way = from.x() >= walker.east ? -1 : from.x() <= walker.west ? 1 : walker.way;
      walker.pos = new BlockPos(from.x() + walker.way, from.y(), from.z());
      sight.move(from, walker.pos);
    }
    return sight.step(land, walkers.stream().map(walker -> walker.pos).toList());
  }
}
