package dev.quarryruins.land;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Sky;
import dev.quarryruins.protocol.Weather;
import dev.quarryruins.server.Places;
import java.util.List;
import org.bukkit.World;
import org.jspecify.annotations.Nullable;

/** Time, weather and light. */
public final class Skies {
  /** A plugin can set a negative time, which the protocol's unsigned numbers cannot carry. */
  public static Sky of(World world) {
    long day = world.getFullTime();
    return new Sky(
        day < 0 ? Math.floorMod(day, 24_000) : day,
        Math.max(0, world.getGameTime()),
        weather(world),
        Places.pos(world.getSpawnLocation()));
  }

  /** 0 where the chunk is not loaded. */
  public static int[] light(@Nullable World world, List<BlockPos> blocks) {
    return blocks.stream()
        .mapToInt(
            pos ->
                world != null && Places.isLoaded(world, pos)
                    ? Places.block(world, pos).getLightLevel()
                    : 0)
        .toArray();
  }

  /** The server's thunder runs on a timer of its own, and counts only while it rains. */
  private static Weather weather(World world) {
    if (!world.hasStorm()) {
      return Weather.CLEAR;
    }
    return world.isThundering() ? Weather.THUNDER : Weather.RAIN;
  }

  private Skies() {}
}
