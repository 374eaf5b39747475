package org.bukkit.entity;

import org.bukkit.block.data.BlockData;

public interface FallingBlock extends Entity {
  BlockData getBlockData();

  boolean getDropItem();
}
