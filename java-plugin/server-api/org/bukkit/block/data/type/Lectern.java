package org.bukkit.block.data.type;

import org.bukkit.block.data.BlockData;

public interface Lectern extends BlockData {
  boolean hasBook();
}
