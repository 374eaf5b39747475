package dev.quarryruins.mock;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Mob;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;
import org.bukkit.generator.structure.GeneratedStructure;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.entity.EntityMock;
import org.mockbukkit.mockbukkit.world.ChunkCoordinate;
import org.mockbukkit.mockbukkit.world.ChunkMock;
import org.mockbukkit.mockbukkit.world.Coordinate;
import org.mockbukkit.mockbukkit.world.WorldMock;

/** Stone up to y 63, with chunks that load and unload with their events. */
public final class TestWorld extends WorldMock {
  public final Set<ChunkCoordinate> tickets = new HashSet<>();

  /** What containers held when they were replaced, as Paper 26.2 would drop it. */
  public final List<ItemStack> spilled = new ArrayList<>();

  /** The mobs that the server was asked to give random gear and age. */
  public final List<EntityType> randomized = new ArrayList<>();

  public final List<TestGenerated> structures = new ArrayList<>();

  public int blockingLoads;

  /** As on Spigot, a chunk's entities wait for {@link #loadEntities}. */
  public boolean entitiesComeLate;

  private final Map<ChunkCoordinate, List<Entity>> savedEntities = new HashMap<>();
  private final Set<ChunkCoordinate> withEntities = new HashSet<>();

  /** Of the chunks that load for the first time from now on. */
  public long inhabitedTicks;

  private final Map<Coordinate, TestBlock> blocks = new HashMap<>();
  private final Set<ChunkCoordinate> inPlay = new LinkedHashSet<>();
  private final Map<ChunkCoordinate, Chunk> inMemory = new HashMap<>();
  private final Map<ChunkCoordinate, Chunk> disk = new HashMap<>();
  private final Deque<Runnable> loading = new ArrayDeque<>();
  private final TestServer server;

  TestWorld(TestServer server) {
    super(Material.STONE, -64, 320, 63);
    this.server = server;
  }

  public Location at(double x, double y, double z) {
    return new Location(this, x, y, z);
  }

  /** The blocks that are not as the world generated them. */
  public List<String> changes() {
    return blocks.values().stream()
        .filter(block -> block.getType() != generated(block.getY()))
        .map(block -> block.getType() + " at " + block.getLocation().toVector())
        .toList();
  }

  public Chunk load(int x, int z) {
    ChunkCoordinate at = new ChunkCoordinate(x, z);
    Chunk chunk = inMemory.computeIfAbsent(at, key -> new TestChunk(this, x, z, inhabitedTicks));
    if (!inPlay.add(at)) {
      return chunk;
    }
    Chunk saved = disk.remove(at);
    if (saved != null) {
      saved.getPersistentDataContainer().copyTo(chunk.getPersistentDataContainer(), true);
      chunk.setInhabitedTime(saved.getInhabitedTime());
    }
    new ChunkLoadEvent(chunk, false).callEvent();
    if (!entitiesComeLate) {
      loadEntities(x, z);
    }
    return chunk;
  }

  public void loadEntities(int x, int z) {
    ChunkCoordinate at = new ChunkCoordinate(x, z);
    savedEntities.getOrDefault(at, List.of()).forEach(server.saved::remove);
    savedEntities.remove(at);
    withEntities.add(at);
    Chunk chunk = inMemory.get(at);
    new EntitiesLoadEvent(chunk, List.of(chunk.getEntities())).callEvent();
  }

  boolean hasEntities(int x, int z) {
    return withEntities.contains(new ChunkCoordinate(x, z));
  }

  /** Without {@code toDisk} the chunk only leaves play, and comes back as the same object. */
  public void unload(int x, int z, boolean toDisk) {
    Chunk chunk = load(x, z);
    List<Entity> inside =
        getEntities().stream()
            .filter(
                entity ->
                    entity.getLocation().getBlockX() >> 4 == x
                        && entity.getLocation().getBlockZ() >> 4 == z)
            .toList();
    new EntitiesUnloadEvent(chunk, inside).callEvent();
    new ChunkUnloadEvent(chunk).callEvent();
    ChunkCoordinate at = new ChunkCoordinate(x, z);
    inPlay.remove(at);
    withEntities.remove(at);
    if (toDisk) {
      disk.put(at, inMemory.remove(at));
      List<Entity> saved =
          inside.stream()
              .filter(entity -> entity instanceof Mob && entity.isValid() && entity.isPersistent())
              .toList();
      savedEntities.put(at, saved);
      for (Entity entity : saved) {
        new EntityRemoveEvent(entity, EntityRemoveEvent.Cause.UNLOAD).callEvent();
        server.saved.add(entity);
      }
    }
  }

  void finishLoads() {
    while (!loading.isEmpty()) {
      loading.remove().run();
    }
  }

  @Override
  public Collection<GeneratedStructure> getStructures(int x, int z) {
    getChunkAt(x, z);
    return structures.stream()
        .filter(found -> found.reaches(x, z))
        .map(GeneratedStructure.class::cast)
        .toList();
  }

  @Override
  public boolean isChunkLoaded(int x, int z) {
    return inPlay.contains(new ChunkCoordinate(x, z));
  }

  @Override
  public Chunk[] getLoadedChunks() {
    return inPlay.stream().map(inMemory::get).toArray(Chunk[]::new);
  }

  @Override
  public ChunkMock getChunkAt(int x, int z, boolean generate) {
    blockingLoads += isChunkLoaded(x, z) ? 0 : 1;
    return (ChunkMock) load(x, z);
  }

  @Override
  public CompletableFuture<Chunk> getChunkAtAsync(int x, int z, boolean generate, boolean urgent) {
    CompletableFuture<Chunk> future = new CompletableFuture<>();
    loading.add(() -> future.complete(load(x, z)));
    return future;
  }

  @Override
  public boolean addPluginChunkTicket(int x, int z, Plugin plugin) {
    getChunkAt(x, z);
    return tickets.add(new ChunkCoordinate(x, z));
  }

  @Override
  public boolean removePluginChunkTicket(int x, int z, Plugin plugin) {
    return tickets.remove(new ChunkCoordinate(x, z));
  }

  @Override
  public TestBlock getBlockAt(Coordinate c) {
    return blocks.computeIfAbsent(c, key -> new TestBlock(generated(c.y), at(c.x, c.y, c.z)));
  }

  @Override
  public <T extends Entity> T spawn(
      Location at,
      Class<T> type,
      Consumer<? super T> before,
      CreatureSpawnEvent.SpawnReason reason,
      boolean randomize,
      boolean withEvent) {
    EntityMock own = TestEntities.create(type, server);
    if (own != null) {
      own.setLocation(at);
      if (before != null) {
        before.accept(type.cast(own));
      }
      server.registerEntity(own);
      return type.cast(own);
    }
    if (!Mob.class.isAssignableFrom(type)) {
      return super.spawn(at, type, before, reason, randomize, withEvent);
    }
    T mob = TestMobs.create(type, at, server);
    if (randomize) {
      randomized.add(mob.getType());
    }
    if (before != null) {
      before.accept(mob);
    }
    TestMobs.add((Mob) mob, reason);
    return mob;
  }

  private static Material generated(int y) {
    return y <= 63 ? Material.STONE : Material.AIR;
  }
}
