package com.palmergames.bukkit.towny;

import dev.quarryruins.mock.Deeds;
import org.bukkit.plugin.java.JavaPlugin;

public class Towny extends JavaPlugin {
  public boolean isError() {
    return !Deeds.ready;
  }
}
