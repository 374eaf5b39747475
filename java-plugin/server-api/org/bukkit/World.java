package org.bukkit;

import dev.quarryruins.marks.PaperOnly;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Item;
import org.bukkit.generator.WorldInfo;
import org.bukkit.generator.structure.GeneratedStructure;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

public interface World extends RegionAccessor, WorldInfo {
  enum Environment {
    NORMAL,
    NETHER,
    THE_END,
    CUSTOM,
  }

  Difficulty getDifficulty();

  WorldBorder getWorldBorder();

  Collection<GeneratedStructure> getStructures(int x, int z);

  Block getBlockAt(int x, int y, int z);

  Chunk getChunkAt(int x, int z);

  @PaperOnly
  CompletableFuture<Chunk> getChunkAtAsync(int x, int z, boolean generate);

  Chunk[] getLoadedChunks();

  boolean isChunkLoaded(int x, int z);

  boolean addPluginChunkTicket(int x, int z, Plugin plugin);

  boolean removePluginChunkTicket(int x, int z, Plugin plugin);

  List<Entity> getEntities();

  Collection<Entity> getNearbyEntities(BoundingBox box);

  Item dropItem(Location location, ItemStack item);

  long getFullTime();

  long getGameTime();

  boolean hasStorm();

  boolean isThundering();

  Location getSpawnLocation();

  void playSound(Location location, String sound, float volume, float pitch);

  <T> void spawnParticle(
      Particle particle,
      double x,
      double y,
      double z,
      int count,
      double spreadX,
      double spreadY,
      double spreadZ,
      double speed,
      @Nullable T data);
}
