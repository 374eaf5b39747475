package org.bukkit.block.data.type;

import org.bukkit.block.data.Directional;

public interface Chest extends Directional {
  Type getType();

  enum Type {
    SINGLE,
    LEFT
  }
}
