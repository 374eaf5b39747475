package dev.kitteh.factions;

public interface Faction {
  boolean isWilderness();
}
