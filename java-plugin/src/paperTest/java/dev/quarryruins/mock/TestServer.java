package dev.quarryruins.mock;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.inventory.ItemStack;
import org.bukkit.loot.LootTable;
import org.bukkit.structure.StructureManager;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.EntityMock;

/** MockBukkit's server, with what it lacks filled in as Paper does it. */
@SuppressWarnings("unchecked") // Inherited from MockBukkit.
public final class TestServer extends ServerMock {
  public final Map<NamespacedKey, LootTable> lootTables = new HashMap<>();

  /** The entities that are on disk with their chunk. */
  final Set<Entity> saved = new HashSet<>();

  /** What {@code /give} would have been asked for. Only the item's name is read. */
  public final List<String> parsedItems = new ArrayList<>();

  private final ItemFactory items =
      new org.mockbukkit.mockbukkit.inventory.ItemFactoryMock() {
        @Override
        public ItemStack createItemStack(String input) {
          parsedItems.add(input);
          return new ItemStack(Material.matchMaterial(input.substring(0, input.indexOf('['))));
        }
      };

  private final List<BossBar> bars = new ArrayList<>();
  private final StructureManager structures = new TestStructures();

  public TestWorld addTestWorld(String name) {
    TestWorld world = new TestWorld(this);
    world.setName(name);
    addWorld(world);
    return world;
  }

  public TestPlayer join(String name, Location at) {
    TestPlayer player = new TestPlayer(this, name);
    player.setLocation(at);
    addPlayer(player);
    return player;
  }

  /** The chunks that were asked for arrive, and then the plugins' tasks run. */
  public void tick() {
    getWorlds().forEach(world -> ((TestWorld) world).finishLoads());
    getScheduler().performOneTick();
  }

  public List<BossBar> barsOf(Player player) {
    return bars.stream().filter(bar -> bar.getPlayers().contains(player)).toList();
  }

  @Override
  public BossBar createBossBar(String title, BarColor color, BarStyle style, BarFlag... flags) {
    bars.add(super.createBossBar(title, color, style, flags));
    return bars.getLast();
  }

  @Override
  public StructureManager getStructureManager() {
    return structures;
  }

  @Override
  public LootTable getLootTable(NamespacedKey key) {
    return lootTables.get(key);
  }

  @Override
  public ItemFactory getItemFactory() {
    // MockBukkit asks for one while it is still being constructed.
    return items == null ? super.getItemFactory() : items;
  }

  @Override
  public Set<EntityMock> getEntities() {
    return super.getEntities().stream()
        .filter(entity -> !saved.contains(entity))
        .collect(Collectors.toSet());
  }

  @Override
  public Entity getEntity(UUID id) {
    Entity entity = super.getEntity(id);
    return saved.contains(entity) ? null : entity;
  }
}
