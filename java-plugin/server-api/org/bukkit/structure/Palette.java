package org.bukkit.structure;

import java.util.List;
import org.bukkit.block.BlockState;

public interface Palette {
  List<BlockState> getBlocks();
}
