package com.sk89q.worldguard.protection.managers;

import com.sk89q.worldguard.protection.ApplicableRegionSet;
import com.sk89q.worldguard.protection.regions.ProtectedRegion;
import dev.quarryruins.host.Area;
import dev.quarryruins.mock.Deeds;

/** Its regions are one block thick, far above the ground. */
public record RegionManager(String world) {
  private static final int REGION_Y = 300;

  public ApplicableRegionSet getApplicableRegions(ProtectedRegion box) {
    boolean found =
        box.min.y() <= REGION_Y
            && REGION_Y <= box.max.y()
            && Deeds.any(world, new Area(box.min.x(), box.min.z(), box.max.x(), box.max.z()));
    return () -> found ? 1 : 0;
  }
}
