package dev.quarryruins.mock;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.block.Block;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import org.bukkit.entity.Entity;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.InventoryView;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** A player who remembers what they were told, and how often they were saved. */
public final class TestPlayer extends PlayerMock {
  public int saves;

  /** The fade-in, stay and fade-out of the last title. */
  public List<Integer> titleTicks;

  /** The entities that were shown to this player alone. */
  public final List<Entity> shown = new ArrayList<>();

  /** The data of each burst of particles, or the particle if it had none. */
  public final List<Object> particles = new ArrayList<>();

  /** The last state that was sent for each block, as `x y z`. */
  public final Map<String, BlockData> sentBlocks = new HashMap<>();

  public final List<TileState> sentBlockEntities = new ArrayList<>();

  /** What their crosshair is on, and how far the shim last looked for it. */
  public Block target;

  public int reach;

  private final List<String> told = new ArrayList<>();

  TestPlayer(ServerMock server, String name) {
    super(server, name);
  }

  /** Whether any chat line, action bar or title so far holds the text, colours aside. */
  public boolean wasTold(String text) {
    return told().stream().anyMatch(line -> line.contains(text));
  }

  public List<String> told() {
    for (String line = nextMessage(); line != null; line = nextMessage()) {
      told.add(line);
    }
    return told.stream().map(line -> line.replaceAll("§.", "")).toList();
  }

  public int count(Material item) {
    return getInventory().all(item).values().stream().mapToInt(ItemStack::getAmount).sum();
  }

  public void fillInventory() {
    for (int slot = 0; slot < getInventory().getStorageContents().length; slot++) {
      getInventory().setItem(slot, new ItemStack(Material.DIRT, 64));
    }
  }

  @Override
  @SuppressWarnings("deprecation")
  public void sendTitle(String title, String subtitle, int fadeIn, int stay, int fadeOut) {
    told.add(title);
    told.add(subtitle);
    titleTicks = List.of(fadeIn, stay, fadeOut);
  }

  @Override
  public void saveData() {
    saves++;
  }

  /** MockBukkit's own inventory screen has no crafting grid. */
  @Override
  public InventoryView getOpenInventory() {
    InventoryView view = super.getOpenInventory();
    return view.getType() == InventoryType.CRAFTING
        ? TestView.of(this, InventoryType.CRAFTING)
        : view;
  }

  @Override
  public void sendBlockChange(Location at, BlockData block) {
    sentBlocks.put(at.getBlockX() + " " + at.getBlockY() + " " + at.getBlockZ(), block);
  }

  @Override
  public void sendBlockUpdate(Location at, TileState state) {
    sentBlockEntities.add(state);
  }

  @Override
  public Block getTargetBlockExact(int maxDistance) {
    reach = maxDistance;
    return target;
  }

  @Override
  public void showEntity(Plugin plugin, Entity entity) {
    shown.add(entity);
  }

  @Override
  public <T> void spawnParticle(
      Particle particle,
      double x,
      double y,
      double z,
      int count,
      double spreadX,
      double spreadY,
      double spreadZ,
      double speed,
      T data,
      boolean force) {
    assertTrue(
        data == null
            ? particle.getDataType() == Void.class
            : particle.getDataType().isInstance(data),
        particle::toString);
    particles.add(data == null ? particle : data);
  }
}
