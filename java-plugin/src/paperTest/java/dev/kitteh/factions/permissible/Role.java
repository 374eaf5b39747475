package dev.kitteh.factions.permissible;

public enum Role {
  MODERATOR,
  NORMAL
}
