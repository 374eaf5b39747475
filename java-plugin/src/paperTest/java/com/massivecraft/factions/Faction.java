package com.massivecraft.factions;

public interface Faction {
  boolean isWilderness();

  default String getId() {
    return "7";
  }

  default String getTag() {
    return "Reds";
  }
}
