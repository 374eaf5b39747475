package com.massivecraft.factions;

import org.bukkit.entity.Player;

public class FPlayers {
  public static FPlayers getInstance() {
    return new FPlayers();
  }

  public FPlayer getByPlayer(Player player) {
    return new FPlayer() {};
  }
}
