package org.black_ixx.playerpoints;

import org.bukkit.plugin.java.JavaPlugin;

public class PlayerPoints extends JavaPlugin {
  public PlayerPointsAPI getAPI() {
    return new PlayerPointsAPI();
  }
}
