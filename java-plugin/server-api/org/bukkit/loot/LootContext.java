package org.bukkit.loot;

import org.bukkit.Location;

public final class LootContext {
  public static class Builder {
    public Builder(Location location) {}

    public native LootContext build();
  }
}
