package dev.quarryruins;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.mock.TestWorld;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Environment;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Stamp;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.NamespacedKey;
import org.bukkit.event.world.WorldLoadEvent;
import org.bukkit.persistence.PersistentDataContainer;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;

class ChunksTest extends OnScriptedCore {
  private static final Stamp STAMP = new Stamp("db-1/7", 3);

  private final ChunkPos far = new ChunkPos(world.getUID(), 9, -9);

  @Test
  void aHoldLoadsWithoutBlockingAndIsAnsweredAfterTheLoad() {
    assertEquals(
        List.of(
            new Event.ChunkLoaded(far, List.of(), true, 0), new Event.ChunkHeld(far, List.of())),
        apply(new Action.HoldChunk(far, false)));
    assertEquals(0, world.blockingLoads);
    assertEquals(Set.of(new ChunkCoordinate(9, -9)), world.tickets);
    apply(new Action.ReleaseChunk(far));
    assertEquals(Set.of(), world.tickets);
  }

  @Test
  void aBlockingHoldLoadsAtOnce() {
    assertEquals(
        new Event.ChunkHeld(far, List.of()), apply(new Action.HoldChunk(far, true)).getLast());
    assertEquals(1, world.blockingLoads);
  }

  @Test
  void aHoldThatIsReleasedBeforeItsChunkArrivesHoldsNothing() {
    assertEquals(
        List.of(new Event.ChunkNotHeld(far), new Event.ChunkLoaded(far, List.of(), true, 0)),
        apply(new Action.HoldChunk(far, false), new Action.ReleaseChunk(far)));
    assertEquals(Set.of(), world.tickets);
  }

  @Test
  void aHoldInAWorldThatIsNotLoadedIsRefused() {
    ChunkPos nowhere = new ChunkPos(new UUID(1, 2), 0, 0);
    assertEquals(
        List.of(new Event.ChunkNotHeld(nowhere)), apply(new Action.HoldChunk(nowhere, false)));
    assertEquals(
        List.of(new Event.ChunkNotHeld(nowhere)), apply(new Action.HoldChunk(nowhere, true)));
  }

  @Test
  void aStampThatWasReadBackIsFromDisk() {
    stampOrigin();
    world.unload(0, 0, true);
    world.load(0, 0);
    assertEquals(
        List.of(
            new Event.ChunkUnloaded(origin),
            new Event.ChunkLoaded(origin, List.of(STAMP), true, 0)),
        heard());
  }

  @Test
  void aStampThatNeverLeftMemoryIsNotFromDisk() {
    stampOrigin();
    world.unload(0, 0, false);
    world.load(0, 0);
    assertEquals(new Event.ChunkLoaded(origin, List.of(STAMP), false, 0), heard().getLast());
  }

  @Test
  void otherDataInAChunkIsNoStamp() {
    PersistentDataContainer data = world.load(0, 0).getPersistentDataContainer();
    data.set(NamespacedKey.fromString("other:stamp/a"), PersistentDataType.INTEGER, 1);
    data.set(NamespacedKey.fromString("quarryruins:stamp/text"), PersistentDataType.STRING, "1");
    data.set(NamespacedKey.fromString("quarryruins:stamp/b"), PersistentDataType.INTEGER, 2);
    assertEquals(
        List.of(new Event.ChunkHeld(origin, List.of(new Stamp("b", 2)))),
        apply(new Action.HoldChunk(origin, false)));
  }

  @Test
  void aLateWorldComesBeforeItsChunksAndTakesItsHoldsWithIt() {
    TestWorld late = server.addTestWorld("late");
    ChunkPos spawn = new ChunkPos(late.getUID(), 0, 0);
    late.load(0, 0);
    new WorldLoadEvent(late).callEvent();
    assertEquals(
        List.of(
            new Event.WorldLoaded(late.getUID(), "late", Environment.NORMAL, -64, 319),
            new Event.ChunkLoaded(spawn, List.of(), true, 0)),
        heard());

    apply(new Action.HoldChunk(spawn, false));
    assertTrue(server.unloadWorld(late, true));
    late.unload(0, 0, true);
    assertEquals(List.of(new Event.WorldUnloaded(late.getUID())), heard());
    assertEquals(Set.of(), late.tickets);
  }

  private void stampOrigin() {
    Blocks nothing = new Blocks(box(0, 0, 0, 0, 0, 0), List.of(), new int[1], List.of());
    apply(
        new Action.HoldChunk(origin, false),
        new Action.WriteBlocks(1, world.getUID(), nothing, STAMP));
    apply(new Action.ReleaseChunk(origin));
  }
}
