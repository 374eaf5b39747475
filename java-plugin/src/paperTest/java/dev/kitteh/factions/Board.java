package dev.kitteh.factions;

import dev.quarryruins.mock.Deeds;

public interface Board {
  static Board board() {
    return at -> {
      boolean claimed = Deeds.any(at.worldName(), Deeds.cell(at.x(), at.z(), 16));
      return () -> !claimed;
    };
  }

  Faction factionAt(FLocation at);
}
