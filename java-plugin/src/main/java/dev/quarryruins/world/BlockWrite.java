package dev.quarryruins.world;

import dev.quarryruins.host.BlockStates;
import dev.quarryruins.host.Boxes;
import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Work;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockEntity;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Occupant;
import dev.quarryruins.server.Places;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;
import org.jspecify.annotations.Nullable;

/** One {@link Action.WriteBlocks}, a few cells at a time. */
final class BlockWrite implements Work {
  private final Map<Integer, Optional<BlockData>> parsed = new HashMap<>();
  private final Deque<BlockEntity> unrestored;
  private final List<String> problems = new ArrayList<>();
  private final Workshop shop;
  private final Action.WriteBlocks action;
  private final Blocks blocks;
  private final ChunkPos chunk;
  private final NamespacedKey stampKey;
  private int next;

  BlockWrite(Workshop shop, Action.WriteBlocks action) {
    this.shop = shop;
    this.action = action;
    this.blocks = action.blocks();
    this.chunk = Boxes.chunkOf(action.world(), blocks.bounds());
    this.stampKey = Stamps.key(action.stamp());
    if (blocks.cells().length != Boxes.volume(blocks.bounds())) {
      throw new IllegalArgumentException(
          blocks.cells().length + " cells do not fill " + blocks.bounds());
    }
    this.unrestored = new ArrayDeque<>(blocks.blockEntities());
  }

  @Override
  public boolean step() {
    World world = shop.holds().require(chunk);
    int[] cells = blocks.cells();
    for (int left = Workshop.CELLS_PER_STEP; next < cells.length && left > 0; next++) {
      if (cells[next] != Workshop.UNTOUCHED) {
        left = write(world, next) ? 0 : left - 1;
      }
    }
    if (next < cells.length) {
      return false;
    }
    // After every cell, since a lectern or a jukebox updates its neighbours whatever it is told.
    if (!unrestored.isEmpty()) {
      restore(world, unrestored.remove());
      return false;
    }
    List<Occupant> occupants = Probes.occupants(world, blocks.bounds());
    shop.stamps()
        .write(world.getChunkAt(chunk.x(), chunk.z()), stampKey, action.stamp().revision());
    shop.link().send(new Event.BlocksWritten(action.task(), occupants, problems));
    return true;
  }

  @Override
  public void fail(String reason) {
    shop.link().send(new Event.BlockWorkFailed(action.task(), reason));
  }

  /** True if a block entity had to go. */
  private boolean write(World world, int cell) {
    BlockData data = stateOf(cell);
    if (data == null) {
      return false;
    }
    Block block = Places.block(world, Boxes.posAt(blocks.bounds(), cell));
    TileState old = shop.blockEntities().at(block);
    if (old != null) {
      shop.blockEntities().remove(block, old);
    }
    block.setBlockData(data, false);
    return old != null;
  }

  private void restore(World world, BlockEntity entity) {
    BlockData data = stateOf(entity.cell());
    BlockPos pos = Boxes.posAt(blocks.bounds(), entity.cell());
    try {
      if (data != null) {
        shop.blockEntities().restore(Places.block(world, pos), data, entity.file());
      }
    } catch (IOException | RuntimeException e) {
      problems.add(
          "the block entity at %d %d %d: %s"
              .formatted(pos.x(), pos.y(), pos.z(), Faults.describe(e)));
    }
  }

  /** Null for a cell to leave as it is. */
  private @Nullable BlockData stateOf(int cell) {
    int number = blocks.cells()[cell];
    return number == Workshop.UNTOUCHED
        ? null
        : parsed.computeIfAbsent(number, this::parse).orElse(null);
  }

  private Optional<BlockData> parse(int number) {
    return BlockStates.parse(
        blocks.palette().get(number - 1), shop.server()::createBlockData, problems::add);
  }
}
