package dev.quarryruins.claim;

import dev.quarryruins.host.Area;
import dev.quarryruins.integration.Foreign;
import java.lang.invoke.MethodHandle;
import org.bukkit.World;

/** WorldGuard 7: every region counts, whatever its flags, but for the global one. */
final class WorldGuardHook implements Hook {
  private static final String GUARD = "com.sk89q.worldguard.";
  private static final String EDIT = "com.sk89q.worldedit.";

  private final MethodHandle getInstance;
  private final MethodHandle getPlatform;
  private final MethodHandle adapt;
  private final MethodHandle getSettings;
  private final MethodHandle settingsOf;
  private final MethodHandle useRegions;
  private final MethodHandle getContainer;
  private final MethodHandle regionsOf;
  private final MethodHandle vectorAt;
  private final MethodHandle newCuboid;
  private final MethodHandle intersecting;
  private final MethodHandle size;

  WorldGuardHook(Foreign foreign) throws ReflectiveOperationException {
    Class<?> main = foreign.type(GUARD + "WorldGuard");
    Class<?> platform = foreign.type(GUARD + "internal.platform.WorldGuardPlatform");
    Class<?> settings = foreign.type(GUARD + "config.ConfigurationManager");
    Class<?> worldSettings = foreign.type(GUARD + "config.WorldConfiguration");
    Class<?> container = foreign.type(GUARD + "protection.regions.RegionContainer");
    Class<?> manager = foreign.type(GUARD + "protection.managers.RegionManager");
    Class<?> region = foreign.type(GUARD + "protection.regions.ProtectedRegion");
    Class<?> cuboid = foreign.type(GUARD + "protection.regions.ProtectedCuboidRegion");
    Class<?> regionSet = foreign.type(GUARD + "protection.ApplicableRegionSet");
    Class<?> adapter = foreign.type(EDIT + "bukkit.BukkitAdapter");
    Class<?> world = foreign.type(EDIT + "world.World");
    Class<?> vector = foreign.type(EDIT + "math.BlockVector3");
    getInstance = foreign.staticMethod(main, "getInstance", main);
    getPlatform = foreign.method(main, "getPlatform", platform);
    adapt = foreign.staticMethod(adapter, "adapt", world, World.class);
    getSettings = foreign.method(platform, "getGlobalStateManager", settings);
    settingsOf = foreign.method(settings, "get", worldSettings, world);
    useRegions = foreign.field(worldSettings, "useRegions", boolean.class);
    getContainer = foreign.method(platform, "getRegionContainer", container);
    regionsOf = foreign.method(container, "get", manager, world);
    vectorAt = foreign.staticMethod(vector, "at", vector, int.class, int.class, int.class);
    newCuboid = foreign.constructor(cuboid, String.class, boolean.class, vector, vector);
    intersecting = foreign.method(manager, "getApplicableRegions", regionSet, region);
    size = foreign.method(regionSet, "size", int.class);
  }

  @Override
  public boolean isClaimed(World world, Area area) throws Throwable {
    Object platform = getPlatform.invoke(getInstance.invoke());
    Object adapted = adapt.invoke(world);
    if (!(boolean) useRegions.invoke(settingsOf.invoke(getSettings.invoke(platform), adapted))) {
      return false;
    }
    Object regions = regionsOf.invoke(getContainer.invoke(platform), adapted);
    if (regions == null) {
      throw new NotReadyException("its regions of " + world.getName() + " are not loaded");
    }
    // It intersects a polygon's outline, which leaves out the blocks on the east and south edges.
    Object min = vectorAt.invoke(area.minX() - 1, world.getMinHeight(), area.minZ() - 1);
    Object max = vectorAt.invoke(area.maxX(), world.getMaxHeight(), area.maxZ());
    Object box = newCuboid.invoke("quarryruins", true, min, max);
    return (int) size.invoke(intersecting.invoke(regions, box)) > 0;
  }
}
