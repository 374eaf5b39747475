package dev.quarryruins.mock;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.data.BlockData;
import org.bukkit.util.BoundingBox;
import org.bukkit.util.VoxelShape;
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
  public VoxelShape getCollisionShape() {
    List<BoundingBox> boxes =
        switch (getType()) {
          case RED_CARPET -> List.of(new BoundingBox(0, 0, 0, 1, 1 / 16.0, 1));
          case OAK_SLAB -> List.of(new BoundingBox(0, 0, 0, 1, 0.5, 1));
          case IRON_BARS -> List.of(new BoundingBox(0, 0, 7 / 16.0, 1, 1, 9 / 16.0));
          default -> getType().isSolid() ? List.of(new BoundingBox(0, 0, 0, 1, 1, 1)) : List.of();
        };
    return new VoxelShape() {
      @Override
      public Collection<BoundingBox> getBoundingBoxes() {
        return boxes;
      }

      @Override
      public boolean overlaps(BoundingBox other) {
        return boxes.stream().anyMatch(other::overlaps);
      }
    };
  }
}
