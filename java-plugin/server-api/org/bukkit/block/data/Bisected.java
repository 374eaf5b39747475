package org.bukkit.block.data;

public interface Bisected extends BlockData {
  Half getHalf();

  enum Half {
    TOP
  }
}
