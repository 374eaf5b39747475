package org.bukkit.block.data;

public interface Waterlogged extends BlockData {
  boolean isWaterlogged();
}
