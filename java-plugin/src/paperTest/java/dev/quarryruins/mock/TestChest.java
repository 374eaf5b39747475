package dev.quarryruins.mock;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.loot.LootTable;
import org.mockbukkit.mockbukkit.block.state.ChestStateMock;

/** A chest that can be copied to a place. An unplaced one carries its items from a file. */
public final class TestChest extends ChestStateMock {
  private LootTable table;

  TestChest(Block block) {
    super(block);
  }

  TestChest() {
    super(Material.CHEST);
  }

  @Override
  public LootTable getLootTable() {
    return table;
  }

  @Override
  public void setLootTable(LootTable table) {
    this.table = table;
  }

  @Override
  public BlockState copy(Location location) {
    TestChest copy = new TestChest(location.getBlock());
    copy.getSnapshotInventory().setContents(getBlockInventory().getContents());
    return copy;
  }
}
