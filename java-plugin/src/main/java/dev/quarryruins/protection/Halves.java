package dev.quarryruins.protection;

import java.util.List;
import org.bukkit.block.Block;
import org.bukkit.block.BlockFace;
import org.bukkit.block.data.Bisected;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.type.Bed;
import org.bukkit.block.data.type.Chest;
import org.bukkit.block.data.type.Stairs;
import org.bukkit.block.data.type.TrapDoor;
import org.jspecify.annotations.Nullable;

/** Blocks that come in pairs, where a change to one half changes the other with no event. */
public final class Halves {
  /** The block, then the other half of its door, tall plant, bed or double chest. */
  public static List<Block> of(Block block) {
    BlockFace side = towardsOther(block.getBlockData());
    return side == null ? List.of(block) : List.of(block, block.getRelative(side));
  }

  private static @Nullable BlockFace towardsOther(BlockData data) {
    if (data instanceof Bed bed) {
      return bed.getPart() == Bed.Part.FOOT ? bed.getFacing() : bed.getFacing().getOppositeFace();
    }
    if (data instanceof Chest chest && chest.getType() != Chest.Type.SINGLE) {
      BlockFace side = clockwise(chest.getFacing());
      return chest.getType() == Chest.Type.LEFT ? side : side.getOppositeFace();
    }
    // The half of a stair or a trapdoor says only where it sits in its own block.
    if (data instanceof Bisected tall && !(data instanceof Stairs || data instanceof TrapDoor)) {
      return tall.getHalf() == Bisected.Half.TOP ? BlockFace.DOWN : BlockFace.UP;
    }
    return null;
  }

  private static BlockFace clockwise(BlockFace facing) {
    return switch (facing) {
      case NORTH -> BlockFace.EAST;
      case EAST -> BlockFace.SOUTH;
      case SOUTH -> BlockFace.WEST;
      default -> BlockFace.NORTH;
    };
  }

  private Halves() {}
}
