package com.sk89q.worldguard.protection.regions;

import com.sk89q.worldedit.world.World;
import com.sk89q.worldguard.protection.managers.RegionManager;
import dev.quarryruins.mock.Deeds;

public class RegionContainer {
  public RegionManager get(World world) {
    return Deeds.ready && Deeds.worldGuardUsesRegions ? new RegionManager(world.getName()) : null;
  }
}
