package dev.quarryruins.claim;

import dev.quarryruins.host.Area;
import dev.quarryruins.integration.Foreign;
import java.lang.invoke.MethodHandle;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** Lands, which claims whole chunks. */
final class LandsHook implements Hook {
  private static final String PACKAGE = "me.angeschossen.lands.api.";

  private final MethodHandle landAt;

  LandsHook(Foreign foreign, Plugin asker) throws Throwable {
    Class<?> api = foreign.type(PACKAGE + "LandsIntegration");
    Class<?> land = foreign.type(PACKAGE + "land.Land");
    Object integration = foreign.staticMethod(api, "of", api, Plugin.class).invoke(asker);
    // Its other lookups see no claim in a chunk that is not loaded.
    landAt =
        foreign
            .method(api, "getLandByUnloadedChunk", land, World.class, int.class, int.class)
            .bindTo(integration);
  }

  @Override
  public boolean isClaimed(World world, Area area) throws Throwable {
    return landAt.invoke(world, area.chunkX(), area.chunkZ()) != null;
  }
}
