package dev.quarryruins.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.Actor;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Click;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.protocol.WatchedBox;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GateTest {
  private static final UUID WORLD = new UUID(0, 1);
  private static final ChunkPos CHUNK = new ChunkPos(WORLD, -1, 0);
  private static final BlockPos LOCKED = new BlockPos(-1, 64, 0);
  private static final BlockPos UNLOCKED = new BlockPos(-16, 64, 15);
  private static final BlockPos OUTSIDE = new BlockPos(-1, 65, 0);
  private static final List<WatchedBox> BOXES =
      List.of(
          new WatchedBox(new Bounds(LOCKED, LOCKED), true),
          new WatchedBox(new Bounds(UNLOCKED, UNLOCKED), false));

  private final RecordingCore core = new RecordingCore();
  private final Link link = core.link();
  private final Watchlist watchlist = new Watchlist();
  private final Gate gate = new Gate(link, watchlist);

  @BeforeEach
  void classify() {
    watchlist.load(CHUNK);
    watchlist.watch(CHUNK, BOXES);
  }

  @Test
  void aChangeOutsideEveryBoxNeverReachesTheCore() {
    assertEquals(List.of(), denied(OUTSIDE));
    assertEquals(List.of(), core.requests);
  }

  @Test
  void oneWatchedBlockPutsThemAllToTheCore() {
    core.replies.add(new Reply.Verdict(new Verdict.DenyBlocks(new int[] {0, 2})));
    assertEquals(List.of(0, 2), denied(OUTSIDE, OUTSIDE, UNLOCKED));
  }

  @Test
  void theSamePlaceInAnotherWorldIsNotClassified() {
    assertTrue(watchlist.concernsCore(new UUID(0, 2), OUTSIDE));
  }

  @Test
  void aChunkIsAskedAboutFromItsLoadUntilItsWatch() {
    watchlist.unload(CHUNK);
    watchlist.watch(CHUNK, List.of());
    watchlist.load(CHUNK);
    denied(OUTSIDE);
    watchlist.watch(CHUNK, List.of());
    denied(LOCKED);
    assertEquals(1, core.requests.size());
  }

  @Test
  void whileDownOnlyLockedBoxesAreProtected() {
    core.replies.add(new Reply.Down("down"));
    BlockPos unclassified = new BlockPos(500, 64, 500);
    assertEquals(List.of(1), denied(OUTSIDE, LOCKED, UNLOCKED, unclassified));
    assertEquals(List.of(0), denied(LOCKED));
    assertTrue(deniesUse(LOCKED));
    assertFalse(deniesUse(UNLOCKED));
  }

  @Test
  void locksOutliveARebuildThatEndsInGoingDown() {
    watchlist.reset();
    core.replies.add(new Reply.Down("down"));
    assertEquals(List.of(0), denied(LOCKED, UNLOCKED));
  }

  @Test
  void aLiftedLockStaysLiftedWhileDown() {
    watchlist.watch(CHUNK, List.of(new WatchedBox(new Bounds(LOCKED, LOCKED), false)));
    core.replies.add(new Reply.Down("down"));
    assertEquals(List.of(), denied(LOCKED));
  }

  @Test
  void oneBlockIsJudgedAsAListOfOneIs() {
    assertFalse(denies(OUTSIDE));
    assertEquals(List.of(), core.requests);
    core.replies.add(new Reply.Verdict(new Verdict.DenyBlocks(new int[] {0})));
    assertTrue(denies(UNLOCKED));
    core.replies.add(new Reply.Down("down"));
    assertTrue(denies(LOCKED));
    assertFalse(denies(UNLOCKED));
  }

  private boolean denies(BlockPos block) {
    return gate.denies(WORLD, block, new Route.Break(), () -> null);
  }

  private List<Integer> denied(BlockPos... blocks) {
    return gate.denied(WORLD, List.of(blocks), new Route.Break(), () -> null).stream()
        .boxed()
        .toList();
  }

  private boolean deniesUse(BlockPos pos) {
    Place place = new Place(WORLD, pos);
    Click click = new Click(place, "minecraft:chest", null, true, false);
    return gate.deniesUse(place, () -> new Query.Use(new Actor(null, List.of()), click));
  }
}
