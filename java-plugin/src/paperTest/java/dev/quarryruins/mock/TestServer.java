package dev.quarryruins.mock;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.entity.Player;
import org.bukkit.structure.StructureManager;
import org.mockbukkit.mockbukkit.ServerMock;

/** MockBukkit's server, with what it lacks filled in as Paper does it. */
@SuppressWarnings("unchecked") // Inherited from MockBukkit.
public final class TestServer extends ServerMock {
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
}
