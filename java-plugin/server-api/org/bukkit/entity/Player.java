package org.bukkit.entity;

import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Location;
import org.jspecify.annotations.Nullable;

public interface Player extends HumanEntity {
  int getLevel();

  boolean isSneaking();

  void saveData();

  void playSound(Location location, String sound, float volume, float pitch);

  void sendTitle(
      @Nullable String title, @Nullable String subtitle, int fadeIn, int stay, int fadeOut);

  Spigot spigot();

  class Spigot {
    public native void sendMessage(ChatMessageType position, BaseComponent... components);
  }
}
