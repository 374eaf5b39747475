package org.bukkit.entity;

import java.util.UUID;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Location;
import org.bukkit.OfflinePlayer;
import org.bukkit.Particle;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

public interface Player extends HumanEntity, OfflinePlayer {
  @Override
  UUID getUniqueId();

  int getLevel();

  boolean isSneaking();

  void saveData();

  void playSound(Location location, String sound, float volume, float pitch);

  void sendTitle(
      @Nullable String title, @Nullable String subtitle, int fadeIn, int stay, int fadeOut);

  void sendBlockChange(Location location, BlockData block);

  void sendBlockUpdate(Location location, TileState state);

  void showEntity(Plugin plugin, Entity entity);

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
      @Nullable T data,
      boolean force);

  Spigot spigot();

  class Spigot {
    public native void sendMessage(ChatMessageType position, BaseComponent... components);
  }
}
