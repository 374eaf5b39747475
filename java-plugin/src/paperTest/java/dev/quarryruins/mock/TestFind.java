package dev.quarryruins.mock;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.inventory.ItemStack;
import org.mockbukkit.mockbukkit.block.state.BrushableBlockStateMock;

/** A suspicious block that can be copied to a place, with the item that a file buried in it. */
final class TestFind extends BrushableBlockStateMock {
  TestFind(Material type, ItemStack buried) {
    super(type);
    setItem(buried);
  }

  private TestFind(Block block, ItemStack buried) {
    super(block);
    setItem(buried);
  }

  @Override
  public TestFind copy(Location location) {
    return new TestFind(location.getBlock(), getItem());
  }
}
