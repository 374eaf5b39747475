package org.bukkit.util;

public class BlockVector {
  public BlockVector(int x, int y, int z) {}
}
