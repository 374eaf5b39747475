package dev.quarryruins.server;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Place;
import org.bukkit.Chunk;
import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** Positions, to and from the server's objects. None of these loads a chunk. */
public final class Places {
  public static BlockPos pos(Block block) {
    return new BlockPos(block.getX(), block.getY(), block.getZ());
  }

  public static BlockPos pos(BlockState state) {
    return new BlockPos(state.getX(), state.getY(), state.getZ());
  }

  public static BlockPos pos(Location location) {
    return new BlockPos(location.getBlockX(), location.getBlockY(), location.getBlockZ());
  }

  public static Place of(Block block) {
    return new Place(block.getWorld().getUID(), pos(block));
  }

  public static Place of(Entity entity) {
    return new Place(entity.getWorld().getUID(), pos(entity.getLocation()));
  }

  public static ChunkPos of(Chunk chunk) {
    return new ChunkPos(chunk.getWorld().getUID(), chunk.getX(), chunk.getZ());
  }

  public static Block block(World world, BlockPos pos) {
    return world.getBlockAt(pos.x(), pos.y(), pos.z());
  }

  public static Location bottomCentre(World world, BlockPos pos) {
    return new Location(world, pos.x() + 0.5, pos.y(), pos.z() + 0.5);
  }

  public static Location centre(World world, BlockPos pos) {
    return new Location(world, pos.x() + 0.5, pos.y() + 0.5, pos.z() + 0.5);
  }

  /** The place's world, or null if that or the place's chunk is not loaded. */
  public static @Nullable World loadedWorld(Server server, Place place) {
    World world = server.getWorld(place.world());
    return world != null && isLoaded(world, place.pos()) ? world : null;
  }

  public static boolean isLoaded(World world, BlockPos pos) {
    return world.isChunkLoaded(pos.x() >> 4, pos.z() >> 4);
  }

  private Places() {}
}
