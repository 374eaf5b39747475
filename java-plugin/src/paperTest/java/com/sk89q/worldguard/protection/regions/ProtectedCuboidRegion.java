package com.sk89q.worldguard.protection.regions;

import com.sk89q.worldedit.math.BlockVector3;

public class ProtectedCuboidRegion extends ProtectedRegion {
  public ProtectedCuboidRegion(String id, boolean isTransient, BlockVector3 min, BlockVector3 max) {
    this.min = min;
    this.max = max;
  }
}
