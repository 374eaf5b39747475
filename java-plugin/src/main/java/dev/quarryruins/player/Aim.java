package dev.quarryruins.player;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.server.Places;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;

/** The block that a player's crosshair is on. */
final class Aim {
  private static final int REACH = 64;

  static @Nullable BlockPos of(Player player) {
    int reach = loadedReach(player.getWorld(), player.getEyeLocation());
    Block block = reach == 0 ? null : player.getTargetBlockExact(reach);
    return block == null ? null : Places.pos(block);
  }

  /** Spigot's ray loads each chunk that it enters, so it has to end before one that is not. */
  private static int loadedReach(World world, Location eye) {
    Vector direction = eye.getDirection();
    for (int step = 0; step < REACH; step++) {
      int fromX = chunk(eye.getX() + direction.getX() * step);
      int fromZ = chunk(eye.getZ() + direction.getZ() * step);
      int toX = chunk(eye.getX() + direction.getX() * (step + 1));
      int toZ = chunk(eye.getZ() + direction.getZ() * (step + 1));
      if (!world.isChunkLoaded(toX, toZ)
          || !world.isChunkLoaded(fromX, toZ)
          || !world.isChunkLoaded(toX, fromZ)) {
        return step;
      }
    }
    return REACH;
  }

  private static int chunk(double coordinate) {
    return (int) Math.floor(coordinate) >> 4;
  }

  private Aim() {}
}
