package dev.kitteh.factions;

public interface Faction {
  boolean isWilderness();

  default int id() {
    return 7;
  }

  default String tag() {
    return "Reds";
  }
}
