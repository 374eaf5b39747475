package com.palmergames.bukkit.towny.object;

import java.util.UUID;

public class Town {
  public UUID getUUID() {
    return new UUID(0, 7);
  }

  public String getName() {
    return "Reds";
  }
}
