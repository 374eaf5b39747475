package dev.quarryruins.mock;

import org.bukkit.Location;
import org.bukkit.block.Block;
import org.bukkit.block.DoubleChest;
import org.bukkit.event.inventory.InventoryType;
import org.bukkit.inventory.DoubleChestInventory;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.mockbukkit.mockbukkit.inventory.InventoryMock;

/** Inventories that know where they are, which MockBukkit's do not. */
public final class TestInventories {
  private static final class Placed extends InventoryMock {
    private final Location at;

    Placed(InventoryHolder holder, Location at) {
      super(holder, InventoryType.CHEST);
      this.at = at;
    }

    @Override
    public Location getLocation() {
      return at;
    }
  }

  private static final class Joined extends InventoryMock implements DoubleChestInventory {
    private final Inventory left;
    private final Inventory right;

    Joined(Inventory left, Inventory right) {
      super(null, 54, InventoryType.CHEST);
      this.left = left;
      this.right = right;
    }

    @Override
    public Inventory getLeftSide() {
      return left;
    }

    @Override
    public Inventory getRightSide() {
      return right;
    }

    @Override
    public DoubleChest getHolder() {
      return new DoubleChest(this);
    }
  }

  public static Inventory chest(Block block) {
    return new Placed(new TestChest(), block.getLocation());
  }

  public static Inventory doubleChest(Block left, Block right) {
    return new Joined(chest(left), chest(right));
  }

  /** A window at a block that holds nothing, as a workbench has. */
  public static Inventory workstation(Block block) {
    return new Placed(null, block.getLocation());
  }

  private TestInventories() {}
}
