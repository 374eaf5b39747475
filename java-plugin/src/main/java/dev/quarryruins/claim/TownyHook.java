package dev.quarryruins.claim;

import dev.quarryruins.host.Area;
import dev.quarryruins.integration.Foreign;
import java.lang.invoke.MethodHandle;
import org.bukkit.Location;
import org.bukkit.World;

/** Towny, whose plots are squares of a size that each server chooses. */
final class TownyHook implements Hook {
  private static final String PACKAGE = "com.palmergames.bukkit.towny.";

  private final MethodHandle isError;
  private final MethodHandle getCellSize;
  private final MethodHandle getInstance;
  private final MethodHandle isWilderness;

  TownyHook(Foreign foreign) throws ReflectiveOperationException {
    Class<?> main = foreign.type(PACKAGE + "Towny");
    Class<?> api = foreign.type(PACKAGE + "TownyAPI");
    Class<?> coord = foreign.type(PACKAGE + "object.Coord");
    isError = foreign.method(main, "isError", boolean.class).bindTo(foreign.plugin());
    getCellSize = foreign.staticMethod(coord, "getCellSize", int.class);
    getInstance = foreign.staticMethod(api, "getInstance", api);
    isWilderness = foreign.method(api, "isWilderness", boolean.class, Location.class);
  }

  @Override
  public boolean isClaimed(World world, Area area) throws Throwable {
    // It stays enabled when its database fails to load, and all land then reads as wilderness.
    if ((boolean) isError.invoke()) {
      throw new NotReadyException("it is in safe mode");
    }
    int side = (int) getCellSize.invoke();
    if (side < 1) {
      throw new NotReadyException("its town block size is " + side);
    }
    Object api = getInstance.invoke();
    for (Area plot : area.byGrid(side)) {
      if (!(boolean) isWilderness.invoke(api, new Location(world, plot.minX(), 0, plot.minZ()))) {
        return true;
      }
    }
    return false;
  }
}
