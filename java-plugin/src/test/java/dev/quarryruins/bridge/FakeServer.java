package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Departure;
import dev.quarryruins.protocol.Environment;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.GiveOutcome;
import dev.quarryruins.protocol.Item;
import dev.quarryruins.protocol.PlayerState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Applies actions to a world with one player, whose chunks near the origin are always loaded. */
final class FakeServer {
  static final UUID PLAYER = new UUID(2, 1);
  private static final int LOADED_RADIUS = 4;

  final FakeLand land = new FakeLand();
  final Map<UUID, Action.Spawn> creatures = new LinkedHashMap<>();
  final List<Item> inventory = new ArrayList<>();
  final List<String> told = new ArrayList<>();
  final List<Event> pending = new ArrayList<>();

  private final Set<ChunkPos> held = new HashSet<>();
  private PlayerState player = new PlayerState(FakeLand.place(200, 64, 5), false, 0);
  private long spawned;

  /** What a host does after a start and after a rebuild. */
  void introduce() {
    pending.clear();
    creatures.clear();
    held.clear();
    pending.add(new Event.WorldLoaded(FakeLand.WORLD, "world", Environment.NORMAL, -64, 319));
    for (int x = -LOADED_RADIUS; x <= LOADED_RADIUS; x++) {
      for (int z = -LOADED_RADIUS; z <= LOADED_RADIUS; z++) {
        ChunkPos chunk = new ChunkPos(FakeLand.WORLD, x, z);
        pending.add(new Event.ChunkLoaded(chunk, land.stamps(chunk), false, 1));
        pending.add(new Event.EntitiesLoaded(chunk));
      }
    }
    pending.add(new Event.PlayerJoined(PLAYER, "ada", player, inventory.size(), false, false));
  }

  void move(int x, int y, int z) {
    player = new PlayerState(FakeLand.place(x, y, z), false, 0);
    pending.add(new Event.PlayerMoved(PLAYER, player));
  }

  List<String> mobs() {
    return creatures.values().stream()
        .map(spawn -> spawn.spec().mob().replace("minecraft:", ""))
        .sorted()
        .toList();
  }

  void killAll() {
    for (UUID entity : creatures.keySet()) {
      pending.add(new Event.CreatureHurt(entity, PLAYER, 20, 0));
      pending.add(new Event.CreatureDied(entity, PLAYER));
    }
    creatures.clear();
  }

  void apply(Action action) {
    switch (action) {
      case Action.HoldChunk hold -> {
        assertTrue(held.add(hold.chunk()), "held twice");
        pending.add(new Event.ChunkHeld(hold.chunk(), land.stamps(hold.chunk())));
      }
      case Action.ReleaseChunk release -> held.remove(release.chunk());
      case Action.ReadBlocks read ->
          pending.add(new Event.BlocksRead(read.task(), land.read(read.bounds())));
      case Action.ReadBiomes read ->
          pending.add(
              new Event.BiomesRead(read.task(), Collections.nCopies(96, "minecraft:plains")));
      case Action.Vet vet -> pending.add(new Event.Vetted(vet.task(), null));
      case Action.WriteBlocks write -> {
        assertTrue(
            held.contains(FakeLand.chunkOf(write.blocks().bounds())), "written with no hold");
        land.write(write.blocks(), write.stamp());
        pending.add(new Event.BlocksWritten(write.task(), List.of(), List.of()));
      }
      case Action.Probe probe ->
          pending.add(new Event.Probed(probe.task(), land.probe(probe.bounds())));
      case Action.Spawn spawn -> {
        UUID entity = new UUID(3, ++spawned);
        creatures.put(entity, spawn);
        pending.add(new Event.Spawned(spawn.lease(), entity));
      }
      case Action.Despawn despawn -> creatures.remove(despawn.entity());
      case Action.Inspect inspect -> inspect.entities().forEach(this::inspect);
      case Action.Give give -> {
        assertEquals(inventory.size(), give.after());
        inventory.addAll(give.items());
        pending.add(new Event.Given(PLAYER, inventory.size(), GiveOutcome.DONE));
      }
      case Action.Propose propose -> pending.add(new Event.Decided(propose.task(), true));
      case Action.Chat chat -> told.add(chat.text());
      case Action.Title title -> told.add(title.title() + " " + title.subtitle());
      case Action.Log log -> told.add(log.text());
      default -> {}
    }
  }

  private void inspect(UUID entity) {
    Action.Spawn spawn = creatures.get(entity);
    pending.add(
        spawn == null
            ? new Event.CreatureLeft(entity, Departure.VANISHED)
            : new Event.CreatureSeen(entity, spawn.place(), spawn.health(), false));
  }
}
