package com.palmergames.bukkit.towny;

import com.palmergames.bukkit.towny.object.Resident;
import dev.quarryruins.mock.Deeds;
import java.util.UUID;
import org.bukkit.Location;

public class TownyAPI {
  public static TownyAPI getInstance() {
    return new TownyAPI();
  }

  public Resident getResident(UUID player) {
    return new Resident();
  }

  public boolean isWilderness(Location at) {
    int side = Deeds.townBlockSize;
    return !Deeds.any(
        at.getWorld().getName(),
        Deeds.cell(Math.floorDiv(at.getBlockX(), side), Math.floorDiv(at.getBlockZ(), side), side));
  }
}
