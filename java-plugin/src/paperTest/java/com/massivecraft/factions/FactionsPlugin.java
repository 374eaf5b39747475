package com.massivecraft.factions;

import dev.quarryruins.mock.Deeds;
import org.bukkit.plugin.java.JavaPlugin;

/** As in SaberFactions. */
public class FactionsPlugin extends JavaPlugin {
  public static boolean startupFinished;

  @Override
  public void onEnable() {
    startupFinished = Deeds.ready;
  }
}
