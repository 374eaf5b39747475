package org.bukkit.entity;

import org.bukkit.block.data.BlockData;
import org.joml.Matrix4f;

public interface BlockDisplay extends Entity {
  void setBlock(BlockData block);

  void setTransformationMatrix(Matrix4f matrix);
}
