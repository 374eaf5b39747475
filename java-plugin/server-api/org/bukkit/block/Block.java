package org.bukkit.block;

import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.data.BlockData;
import org.bukkit.util.VoxelShape;

public interface Block {
  World getWorld();

  int getX();

  int getY();

  int getZ();

  Location getLocation();

  Block getRelative(BlockFace face);

  Material getType();

  void setType(Material type, boolean physics);

  BlockData getBlockData();

  void setBlockData(BlockData data, boolean physics);

  BlockState getState();

  VoxelShape getCollisionShape();

  byte getLightLevel();
}
