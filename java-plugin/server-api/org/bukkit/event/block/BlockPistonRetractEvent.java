package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.Block;

public class BlockPistonRetractEvent extends BlockPistonEvent {
  public native List<Block> getBlocks();
}
