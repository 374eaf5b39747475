package org.bukkit.event.block;

import java.util.List;
import org.bukkit.block.BlockState;

public class BlockMultiPlaceEvent extends BlockPlaceEvent {
  public native List<BlockState> getReplacedBlockStates();
}
