package com.massivecraft.factions;

import dev.quarryruins.mock.Deeds;

public class Board {
  public static Board getInstance() {
    return new Board();
  }

  public Faction getFactionAt(FLocation at) {
    boolean claimed = Deeds.any(at.worldName(), Deeds.cell(at.x(), at.z(), 16));
    return () -> !claimed;
  }
}
