package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.Block;

public class BlockPistonExtendEvent extends BlockPistonEvent {
  public native List<Block> getBlocks();
}
