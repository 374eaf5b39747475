package org.bukkit;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.bukkit.block.data.BlockData;
import org.bukkit.boss.BarColor;
import org.bukkit.boss.BarFlag;
import org.bukkit.boss.BarStyle;
import org.bukkit.boss.BossBar;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.inventory.Inventory;
import org.bukkit.inventory.InventoryHolder;
import org.bukkit.inventory.ItemFactory;
import org.bukkit.inventory.Recipe;
import org.bukkit.loot.LootTable;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.scheduler.BukkitScheduler;
import org.bukkit.structure.StructureManager;
import org.jspecify.annotations.Nullable;

public interface Server {
  String getName();

  String getVersion();

  PluginManager getPluginManager();

  ServicesManager getServicesManager();

  BukkitScheduler getScheduler();

  StructureManager getStructureManager();

  List<World> getWorlds();

  @Nullable World getWorld(UUID id);

  Collection<? extends Player> getOnlinePlayers();

  @Nullable Player getPlayer(UUID id);

  @Nullable Entity getEntity(UUID id);

  BlockData createBlockData(String state);

  BossBar createBossBar(@Nullable String title, BarColor color, BarStyle style, BarFlag... flags);

  OfflinePlayer getOfflinePlayer(UUID id);

  boolean isPrimaryThread();

  ConsoleCommandSender getConsoleSender();

  boolean dispatchCommand(CommandSender sender, String command);

  Inventory createInventory(@Nullable InventoryHolder holder, int size, String title);

  ItemFactory getItemFactory();

  @Nullable LootTable getLootTable(NamespacedKey key);

  <T extends Keyed> Iterable<Tag<T>> getTags(String registry, Class<T> type);

  boolean addRecipe(@Nullable Recipe recipe);

  @Nullable Recipe getRecipe(NamespacedKey key);

  boolean removeRecipe(NamespacedKey key);
}
