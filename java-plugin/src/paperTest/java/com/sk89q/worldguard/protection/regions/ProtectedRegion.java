package com.sk89q.worldguard.protection.regions;

import com.sk89q.worldedit.math.BlockVector3;

public abstract class ProtectedRegion {
  public BlockVector3 min;
  public BlockVector3 max;
}
