package org.bukkit;

public enum Difficulty {
  PEACEFUL
}
