package dev.quarryruins.claim;

import dev.quarryruins.host.Area;
import dev.quarryruins.integration.Foreign;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.bukkit.World;

/** The plugins that descend from Factions 1.6. A safe zone and a war zone are claims too. */
final class FactionsHook implements Hook {
  private static final MethodHandle ALWAYS = MethodHandles.constant(boolean.class, true);

  private final MethodHandle started;
  private final MethodHandle getBoard;
  private final MethodHandle newLocation;
  private final MethodHandle factionAt;
  private final MethodHandle isWilderness;

  /** FactionsUUID up to 0.7, and SaberFactions. */
  static Hook classic(Foreign foreign) throws ReflectiveOperationException {
    return new FactionsHook(
        foreign, "com.massivecraft.factions.", "getInstance", "getFactionAt", startupFlag(foreign));
  }

  /** FactionsUUID from 4.0. */
  static Hook current(Foreign foreign) throws ReflectiveOperationException {
    return new FactionsHook(foreign, "dev.kitteh.factions.", "board", "factionAt", ALWAYS);
  }

  private FactionsHook(
      Foreign foreign, String prefix, String boardName, String lookupName, MethodHandle started)
      throws ReflectiveOperationException {
    Class<?> board = foreign.type(prefix + "Board");
    Class<?> location = foreign.type(prefix + "FLocation");
    Class<?> faction = foreign.type(prefix + "Faction");
    this.started = started;
    getBoard = foreign.staticMethod(board, boardName, board);
    newLocation = foreign.constructor(location, String.class, int.class, int.class);
    factionAt = foreign.method(board, lookupName, faction, location);
    isWilderness = foreign.method(faction, "isWilderness", boolean.class);
  }

  @Override
  public boolean isClaimed(World world, Area area) throws Throwable {
    if (!(boolean) started.invoke()) {
      throw new NotReadyException("it has not finished loading");
    }
    Object chunk = newLocation.invoke(world.getName(), area.chunkX(), area.chunkZ());
    return !(boolean) isWilderness.invoke(factionAt.invoke(getBoard.invoke(), chunk));
  }

  /** SaberFactions says when its claims are loaded. FactionsUUID loads them as it is enabled. */
  private static MethodHandle startupFlag(Foreign foreign) throws ReflectiveOperationException {
    try {
      return foreign.staticField(foreign.plugin().getClass(), "startupFinished", boolean.class);
    } catch (NoSuchFieldException e) {
      return ALWAYS;
    }
  }
}
