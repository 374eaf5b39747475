package com.massivecraft.factions.perms;

public enum Role {
  MODERATOR,
  NORMAL
}
