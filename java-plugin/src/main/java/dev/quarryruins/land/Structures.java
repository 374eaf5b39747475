package dev.quarryruins.land;

import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Bounds;
import dev.quarryruins.protocol.Objection;
import dev.quarryruins.server.Names;
import org.bukkit.World;
import org.bukkit.generator.structure.GeneratedStructure;
import org.bukkit.generator.structure.StructurePiece;
import org.bukkit.util.BoundingBox;
import org.jspecify.annotations.Nullable;

/** The structures that the game generated, piece by piece: a village is mostly open land. */
final class Structures {
  /**
   * Looks at the structures that reach into one chunk, if it is loaded.
   *
   * <p>The server keeps a structure's pieces in the chunk where it starts, and waits for the disk
   * if that one is not in memory. The API has no other way to them, so this is a step of its own.
   */
  static @Nullable Objection check(World world, int chunkX, int chunkZ, Bounds bounds) {
    if (!world.isChunkLoaded(chunkX, chunkZ)) {
      return null;
    }
    for (GeneratedStructure structure : world.getStructures(chunkX, chunkZ)) {
      for (StructurePiece piece : structure.getPieces()) {
        if (touches(piece.getBoundingBox(), bounds)) {
          return new Objection.Structure(Names.of(structure.getStructure()));
        }
      }
    }
    return null;
  }

  /** A piece's maximum is its last block, which the box's own tests would leave out. */
  private static boolean touches(BoundingBox piece, Bounds bounds) {
    BlockPos min = bounds.min();
    BlockPos max = bounds.max();
    return piece.getMinX() <= max.x()
        && min.x() <= piece.getMaxX()
        && piece.getMinY() <= max.y()
        && min.y() <= piece.getMaxY()
        && piece.getMinZ() <= max.z()
        && min.z() <= piece.getMaxZ();
  }

  private Structures() {}
}
