package dev.kitteh.factions;

import org.bukkit.OfflinePlayer;

public interface FPlayers {
  static FPlayers fPlayers() {
    return player -> new FPlayer() {};
  }

  FPlayer get(OfflinePlayer player);
}
