package com.palmergames.bukkit.towny.object;

import dev.quarryruins.mock.Deeds;

public final class Coord {
  public static int getCellSize() {
    return Deeds.townBlockSize;
  }

  private Coord() {}
}
