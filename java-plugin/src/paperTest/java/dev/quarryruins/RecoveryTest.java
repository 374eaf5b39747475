package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestPlayer;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Bar;
import dev.quarryruins.protocol.BarColor;
import dev.quarryruins.protocol.BarStyle;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Environment;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.PlayerState;
import dev.quarryruins.protocol.Query;
import dev.quarryruins.protocol.Reply;
import dev.quarryruins.protocol.Stamp;
import dev.quarryruins.protocol.Verdict;
import dev.quarryruins.protocol.WatchedBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.bukkit.event.block.BlockBreakEvent;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.MobMock;

class RecoveryTest extends OnScriptedCore {
  private TestPlayer ada;
  private MobMock zombie;

  @BeforeEach
  void beInMidFight() {
    ada = join("ada");
    zombie = spawn(spawning("zombie"));
    int[] cells = new int[4096];
    Arrays.fill(cells, 1);
    apply(
        new Action.Watch(
            origin,
            List.of(
                new WatchedBox(box(0, 0, 0, 3, 99, 3), true),
                new WatchedBox(box(4, 0, 4, 7, 99, 7), false))),
        new Action.ShowBar(ada.getUniqueId(), new Bar("bar", 1, BarColor.RED, BarStyle.SOLID)),
        new Action.HoldChunk(origin, false),
        new Action.SetBudget(0),
        new Action.WriteBlocks(
            1,
            world.getUID(),
            new Blocks(box(0, 100, 0, 15, 115, 15), List.of("minecraft:glass"), cells, List.of()),
            new Stamp("a", 1)));
  }

  @Test
  void aRebuiltCoreIsToldOfEverythingAfresh() {
    core.fault = new Reply.Rebuilt("it was rebuilt");
    assertFalse(mayBreak(1));
    assertTrue(mayBreak(5));
    zombie.simulateDamage(1, ada);
    assertEquals(
        List.of(
            new Event.WorldLoaded(world.getUID(), "world", Environment.NORMAL, -64, 319),
            new Event.ChunkLoaded(origin, List.of(), false, 0),
            new Event.PlayerJoined(
                ada.getUniqueId(),
                "ada",
                new PlayerState(place(8, 64, 8), false, 0),
                0,
                false,
                false),
            new Event.PluginsChanged(List.of())),
        heard());
    assertCleanedUp();
    assertTrue(mayBreak(12));
    only(Query.Change.class, core.queries);
    assertEquals(1, takeWarnings("it was rebuilt"));
  }

  @Test
  void aChunkThatArrivesForTheOldCoreIsNotHeld() {
    core.actions.add(new Action.HoldChunk(new ChunkPos(world.getUID(), 5, 5), false));
    ticks(1);
    core.fault = new Reply.Rebuilt("it was rebuilt");
    mayBreak(1);
    server.getScheduler().performOneTick();
    assertEquals(List.of(), heard().stream().filter(Event.ChunkHeld.class::isInstance).toList());
    assertEquals(Set.of(), world.tickets);
    assertEquals(1, takeWarnings("it was rebuilt"));
  }

  @Test
  void whileTheCoreIsDownWhatWasLockedStaysLocked() {
    core.fault = new Reply.Down("it is down");
    ticks(2);
    assertCleanedUp();
    world.unload(0, 0, true);
    world.load(0, 0);
    assertFalse(mayBreak(1));
    assertTrue(mayBreak(5));
    assertTrue(mayBreak(500));
    ada.performCommand("qr list");
    assertTrue(ada.wasTold("not running"));
    assertEquals(List.of(), heard());
    assertEquals(1, takeWarnings("it is down"));
  }

  @Test
  void stoppingAppliesTheLastActionsAndLeavesNothingBehind() {
    core.actions.add(new Action.SavePlayer(ada.getUniqueId()));
    shim.stop();
    assertEquals(1, ada.saves);
    assertTrue(core.closed);
    assertCleanedUp();
  }

  @Test
  void anEventThatAnActionFiresIsAskedAboutThereAndThen() {
    core.judge = query -> new Verdict.DenyBlocks(new int[] {0});
    List<Boolean> answers = new ArrayList<>();
    otherPlugin(CreatureSpawnEvent.class, event -> answers.add(mayBreak(5)));
    List<Event> events = apply(spawning("cow"), spawning("cow"));
    assertEquals(List.of(false, false), answers);
    assertEquals(2, events.stream().filter(Event.Spawned.class::isInstance).count());
  }

  private boolean mayBreak(int xz) {
    return new BlockBreakEvent(world.getBlockAt(xz, 63, xz), ada).callEvent();
  }

  private void assertCleanedUp() {
    assertFalse(zombie.isValid());
    assertEquals(Set.of(), world.tickets);
    assertEquals(List.of(), server.barsOf(ada));
    int written = world.changes().size();
    ticks(3);
    assertEquals(written, world.changes().size());
  }
}
