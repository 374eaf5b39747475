package com.palmergames.bukkit.towny.object;

import dev.quarryruins.mock.Elsewhere;

public class Resident {
  public Town getTownOrNull() {
    return Elsewhere.role == null ? null : new Town();
  }

  public boolean isMayor() {
    return false;
  }

  public boolean hasTownRank(String rank) {
    return rank.equals("assistant") && Elsewhere.role.equals("MODERATOR");
  }
}
