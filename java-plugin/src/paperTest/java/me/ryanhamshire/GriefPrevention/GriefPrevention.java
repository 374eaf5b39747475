package me.ryanhamshire.GriefPrevention;

import dev.quarryruins.mock.Deeds;
import org.bukkit.plugin.java.JavaPlugin;

public class GriefPrevention extends JavaPlugin {
  public DataStore dataStore = Deeds.ready ? new DataStore() : null;
}
