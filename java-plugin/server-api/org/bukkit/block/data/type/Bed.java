package org.bukkit.block.data.type;

import org.bukkit.block.data.Directional;

public interface Bed extends Directional {
  Part getPart();

  enum Part {
    FOOT
  }
}
