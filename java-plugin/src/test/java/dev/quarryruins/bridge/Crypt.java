package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.AnchorInfo;
import dev.quarryruins.protocol.AnchorState;
import dev.quarryruins.protocol.Click;
import dev.quarryruins.protocol.Place;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Route;
import dev.quarryruins.protocol.Verdict;
import java.util.List;

/** The pack's crypt, played step by step. */
record Crypt(FakeHost host, FakeServer server) {
  private static final Place WALL = FakeLand.place(0, 65, 5);
  private static final Place CHEST = FakeLand.place(5, 64, 9);
  private static final List<String> FIRST_WAVE =
      List.of("skeleton", "skeleton", "zombie", "zombie", "zombie");

  static Crypt on(NativeCore core, FakeServer server) {
    return new Crypt(new FakeHost(core, server), server);
  }

  void spawn() {
    host.command("spawn crypt 0 63 0");
    host.tickUntil(
        "a built ruin",
        () -> host.anchor(new Query.AnchorAt(WALL)).filter(it -> !it.underWork()).isPresent());
    assertEquals("minecraft:stone_bricks", server.land.block(WALL.pos()));
    assertEquals(AnchorState.DORMANT, anchor().state());
  }

  void wake() {
    server.move(30, 64, 5);
    host.tickUntil("the first wave", () -> server.mobs().equals(FIRST_WAVE));
    assertEquals(AnchorState.ACTIVE, anchor().state());
    assertEquals(new Verdict.DenyBlocks(new int[] {0}), breakWall());
  }

  void clear() {
    server.move(5, 64, 2);
    server.killAll();
    host.tickUntil("the keeper", () -> server.mobs().equals(List.of("wither_skeleton")));
    assertEquals(2, anchor().stage());
    server.killAll();
    host.tickUntil("the clear", () -> anchor().state() == AnchorState.CLEARED);
    host.tickUntil(
        "the title", () -> server.told.stream().anyMatch(text -> text.contains("falls silent")));
    assertEquals(new Verdict.Allow(), breakWall());
  }

  void loot() {
    Click click = new Click(CHEST, server.land.block(CHEST.pos()), null, true, false);
    host.ask(new Query.Use(FakeHost.PLAYER, click));
    host.ask(new Query.Use(FakeHost.PLAYER, click));
    host.tickUntil("the prize", () -> !server.inventory.isEmpty());
  }

  void remove() {
    long id = anchor().id();
    server.move(30, 64, 5);
    host.command("remove " + id);
    host.tickUntil(
        "the land restored",
        () ->
            host.anchor(new Query.Anchor(id))
                .filter(it -> it.state() == AnchorState.RECYCLED && !it.underWork())
                .isPresent());
    assertTrue(server.land.isUntouched());
  }

  AnchorInfo anchor() {
    return host.anchor(new Query.AnchorAt(WALL)).orElseThrow();
  }

  private Verdict breakWall() {
    return host.ask(
        new Query.Change(FakeLand.WORLD, List.of(WALL.pos()), new Route.Break(), FakeHost.PLAYER));
  }
}
