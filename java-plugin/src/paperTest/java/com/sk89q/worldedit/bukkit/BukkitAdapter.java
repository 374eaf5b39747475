package com.sk89q.worldedit.bukkit;

import com.sk89q.worldedit.world.World;

public final class BukkitAdapter {
  public static World adapt(org.bukkit.World world) {
    return world::getName;
  }

  private BukkitAdapter() {}
}
