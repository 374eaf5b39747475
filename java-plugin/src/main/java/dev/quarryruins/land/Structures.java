package dev.quarryruins.land;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Objection;
import dev.quarryruins.protocol.WorldStructure;
import dev.quarryruins.server.Names;
import java.util.List;
import org.bukkit.World;
import org.bukkit.generator.structure.StructurePiece;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

/** The structures that the game generated, piece by piece: a village is mostly open land. */
public final class Structures {
  /** Those that reach into the chunk, or none if it is not loaded. It may wait as a check does. */
  public static List<WorldStructure> in(@Nullable World world, ChunkPos chunk) {
    if (world == null || !world.isChunkLoaded(chunk.x(), chunk.z())) {
      return List.of();
    }
    return world.getStructures(chunk.x(), chunk.z()).stream()
        .map(
            found ->
                new WorldStructure(
                    Names.of(found.getStructure()),
                    found.getPieces().stream().map(Structures::bounds).toList()))
        .toList();
  }

  /**
   * Looks at the structures that reach into one chunk, if it is loaded.
   *
   * <p>The server keeps a structure's pieces in the chunk where it starts, and waits for the disk
   * if that one is not in memory. The API has no other way to them, so this is a step of its own.
   */
  static @Nullable Objection check(World world, int chunkX, int chunkZ, Bounds bounds) {
    for (WorldStructure structure : in(world, new ChunkPos(world.getUID(), chunkX, chunkZ))) {
      if (structure.pieces().stream().anyMatch(piece -> touches(piece, bounds))) {
        return new Objection.Structure(structure.key());
      }
    }
    return null;
  }

  /** A piece's maximum is its last block, which the box's own tests would leave out. */
  private static Bounds bounds(StructurePiece piece) {
    BoundingBox box = piece.getBoundingBox();
    return new Bounds(
        new BlockPos((int) box.getMinX(), (int) box.getMinY(), (int) box.getMinZ()),
        new BlockPos((int) box.getMaxX(), (int) box.getMaxY(), (int) box.getMaxZ()));
  }

  private static boolean touches(Bounds a, Bounds b) {
    return a.min().x() <= b.max().x()
        && b.min().x() <= a.max().x()
        && a.min().y() <= b.max().y()
        && b.min().y() <= a.max().y()
        && a.min().z() <= b.max().z()
        && b.min().z() <= a.max().z();
  }

  private Structures() {}
}
