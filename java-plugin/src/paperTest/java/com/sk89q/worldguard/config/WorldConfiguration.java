package com.sk89q.worldguard.config;

import dev.quarryruins.mock.Deeds;

public class WorldConfiguration {
  public boolean useRegions = Deeds.worldGuardUsesRegions;
}
