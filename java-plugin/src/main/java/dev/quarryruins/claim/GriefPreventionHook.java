package dev.quarryruins.claim;

import dev.quarryruins.host.Area;
import dev.quarryruins.integration.Foreign;
import java.lang.invoke.MethodHandle;
import java.util.Collection;
import org.bukkit.Location;
import org.bukkit.World;

/** GriefPrevention 16 to 18. */
final class GriefPreventionHook implements Hook {
  private static final String PACKAGE = "me.ryanhamshire.GriefPrevention.";

  private final MethodHandle dataStore;
  private final MethodHandle claimsInChunk;
  private final MethodHandle lesserCorner;
  private final MethodHandle greaterCorner;

  GriefPreventionHook(Foreign foreign) throws ReflectiveOperationException {
    Class<?> main = foreign.type(PACKAGE + "GriefPrevention");
    Class<?> store = foreign.type(PACKAGE + "DataStore");
    Class<?> claim = foreign.type(PACKAGE + "Claim");
    dataStore = foreign.field(main, "dataStore", store).bindTo(foreign.plugin());
    claimsInChunk = foreign.method(store, "getClaims", Collection.class, int.class, int.class);
    lesserCorner = foreign.method(claim, "getLesserBoundaryCorner", Location.class);
    greaterCorner = foreign.method(claim, "getGreaterBoundaryCorner", Location.class);
  }

  @Override
  public boolean isClaimed(World world, Area area) throws Throwable {
    Object store = dataStore.invoke();
    if (store == null) {
      throw new NotReadyException("it has not loaded its claims");
    }
    // Its index holds the claims of all worlds together.
    for (Object claim : (Collection<?>) claimsInChunk.invoke(store, area.chunkX(), area.chunkZ())) {
      Location min = (Location) lesserCorner.invoke(claim);
      Location max = (Location) greaterCorner.invoke(claim);
      Area claimed = new Area(min.getBlockX(), min.getBlockZ(), max.getBlockX(), max.getBlockZ());
      if (!claimed.overlaps(area)) {
        continue;
      }
      if (!min.isWorldLoaded()) {
        throw new NotReadyException("a claim here belongs to a world that was unloaded");
      }
      if (world.equals(min.getWorld())) {
        return true;
      }
    }
    return false;
  }
}
