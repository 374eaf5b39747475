package org.bukkit.block.data;

import org.bukkit.Material;

public interface BlockData {
  String getAsString();

  Material getMaterial();
}
