package me.ryanhamshire.GriefPrevention;

import dev.quarryruins.mock.Deeds;
import org.bukkit.Location;

public record Claim(Deeds.Deed deed) {
  public Location getLesserBoundaryCorner() {
    return new Location(deed.world(), deed.area().minX(), 200, deed.area().minZ());
  }

  public Location getGreaterBoundaryCorner() {
    return new Location(deed.world(), deed.area().maxX(), 210, deed.area().maxZ());
  }
}
