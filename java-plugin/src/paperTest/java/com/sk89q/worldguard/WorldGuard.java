package com.sk89q.worldguard;

import com.sk89q.worldguard.config.ConfigurationManager;
import com.sk89q.worldguard.internal.platform.WorldGuardPlatform;
import com.sk89q.worldguard.protection.regions.RegionContainer;

public final class WorldGuard {
  public static WorldGuard getInstance() {
    return new WorldGuard();
  }

  public WorldGuardPlatform getPlatform() {
    return new WorldGuardPlatform() {
      @Override
      public ConfigurationManager getGlobalStateManager() {
        return new ConfigurationManager();
      }

      @Override
      public RegionContainer getRegionContainer() {
        return new RegionContainer();
      }
    };
  }
}
