package me.angeschossen.lands.api;

import dev.quarryruins.mock.Deeds;
import java.util.Objects;
import me.angeschossen.lands.api.land.Land;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

public interface LandsIntegration {
  static LandsIntegration of(Plugin plugin) {
    Objects.requireNonNull(plugin);
    if (!Deeds.ready) {
      throw new NullPointerException("it has no factory yet");
    }
    return (world, x, z) -> Deeds.any(world.getName(), Deeds.cell(x, z, 16)) ? new Land() {} : null;
  }

  Land getLandByUnloadedChunk(World world, int chunkX, int chunkZ);
}
