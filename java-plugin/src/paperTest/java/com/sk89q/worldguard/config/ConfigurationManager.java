package com.sk89q.worldguard.config;

import com.sk89q.worldedit.world.World;

public class ConfigurationManager {
  public WorldConfiguration get(World world) {
    return new WorldConfiguration();
  }
}
