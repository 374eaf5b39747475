package org.bukkit.block;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.data.BlockData;

public interface BlockState {
  int getX();

  int getY();

  int getZ();

  Block getBlock();

  Material getType();

  void setBlockData(BlockData data);

  BlockState copy(Location location);

  boolean update(boolean force, boolean physics);
}
