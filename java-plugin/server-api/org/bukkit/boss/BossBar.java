package org.bukkit.boss;

import org.bukkit.entity.Player;
import org.jspecify.annotations.Nullable;

public interface BossBar {
  void setTitle(@Nullable String title);

  void setColor(BarColor color);

  void setStyle(BarStyle style);

  void setProgress(double progress);

  void addPlayer(Player player);

  void removeAll();
}
