package dev.quarryruins;

import com.massivecraft.factions.FactionsPlugin;
import com.palmergames.bukkit.towny.Towny;
import me.ryanhamshire.GriefPrevention.GriefPrevention;
import org.bukkit.plugin.PluginDescriptionFile;
import org.bukkit.plugin.java.JavaPlugin;
import org.mockbukkit.mockbukkit.MockBukkit;

/** The stand-in for each plugin that there is a hook for. */
enum ClaimPlugin {
  WORLD_GUARD("WorldGuard", OnScriptedCore.Blank.class),
  GRIEF_PREVENTION("GriefPrevention", GriefPrevention.class),
  TOWNY("Towny", Towny.class),
  LANDS("Lands", OnScriptedCore.Blank.class),
  SABER_FACTIONS("Factions", FactionsPlugin.class),
  OLD_FACTIONS_UUID("Factions", OnScriptedCore.Blank.class),
  FACTIONS_UUID("FactionsUUID", OnScriptedCore.Blank.class);

  final String pluginName;
  private final Class<? extends JavaPlugin> type;

  ClaimPlugin(String pluginName, Class<? extends JavaPlugin> type) {
    this.pluginName = pluginName;
    this.type = type;
  }

  JavaPlugin install() {
    return MockBukkit.loadWith(type, new PluginDescriptionFile(pluginName, "1", type.getName()));
  }
}
