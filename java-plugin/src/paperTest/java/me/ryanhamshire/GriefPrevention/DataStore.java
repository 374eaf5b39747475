package me.ryanhamshire.GriefPrevention;

import dev.quarryruins.mock.Deeds;
import java.util.Collection;

public class DataStore {
  public Collection<Claim> getClaims(int chunkX, int chunkZ) {
    return Deeds.overlapping(Deeds.cell(chunkX, chunkZ, 16)).stream().map(Claim::new).toList();
  }
}
