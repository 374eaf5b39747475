package com.massivecraft.factions;

public interface Faction {
  boolean isWilderness();
}
