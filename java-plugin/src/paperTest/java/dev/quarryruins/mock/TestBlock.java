package dev.quarryruins.mock;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Objects;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.data.BlockData;
import org.bukkit.util.BoundingBox;
import org.mockbukkit.mockbukkit.block.BlockMock;

/** A block whose block entity lives and dies as on a server, and that has a shape. */
public final class TestBlock extends BlockMock {
  TestBlock(Material type, Location at) {
    super(type, at);
  }

  @Override
  public void setType(Material type) {
    setBlockData(type.createBlockData());
  }

  @Override
  public void setBlockData(BlockData data) {
    if (data.getMaterial() != getType()) {
      if (getState() instanceof TestChest chest) {
        Arrays.stream(chest.getBlockInventory().getContents())
            .filter(Objects::nonNull)
            .forEach(((TestWorld) getWorld()).spilled::add);
      }
      super.setType(data.getMaterial());
      if (data.getMaterial() == Material.CHEST) {
        setState(new TestChest(this));
      }
    }
    super.setBlockData(data);
  }

  @Override
  public void setBlockData(BlockData data, boolean physics) {
    assertFalse(physics, "a write with physics");
    assertTrue(getWorld().isChunkLoaded(getX() >> 4, getZ() >> 4), "a write that loads a chunk");
    setBlockData(data);
  }

  @Override
  public Location getLocation() {
    return super.getLocation().clone();
  }

  @Override
  public boolean isPassable() {
    return !getType().isSolid() && !isCarpet();
  }

  @Override
  public BoundingBox getBoundingBox() {
    double height = isCarpet() ? 1 / 16.0 : getType() == Material.SNOW ? 2 / 16.0 : 1;
    return new BoundingBox(getX(), getY(), getZ(), getX() + 1, getY() + height, getZ() + 1);
  }

  private boolean isCarpet() {
    return getType().name().endsWith("_CARPET");
  }
}
