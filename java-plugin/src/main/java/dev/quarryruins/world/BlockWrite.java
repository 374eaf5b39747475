package dev.quarryruins.world;

import dev.quarryruins.host.BlockStates;
import dev.quarryruins.host.Boxes;
import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Work;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockPos;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.protocol.Occupant;
import dev.quarryruins.server.Places;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bukkit.NamespacedKey;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;

/** One {@link Action.WriteBlocks}, a few cells at a time. */
final class BlockWrite implements Work {
  private final Map<Integer, Optional<BlockData>> parsed = new HashMap<>();
  private final Map<Integer, byte[]> files = new HashMap<>();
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
    blocks.blockEntities().forEach(entity -> files.put(entity.cell(), entity.file()));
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

  /** True if a block entity came or went. */
  private boolean write(World world, int cell) {
    BlockData data = parsed.computeIfAbsent(blocks.cells()[cell], this::parse).orElse(null);
    if (data == null) {
      return false;
    }
    BlockPos pos = Boxes.posAt(blocks.bounds(), cell);
    Block block = Places.block(world, pos);
    TileState old = shop.blockEntities().at(block);
    if (old != null) {
      shop.blockEntities().remove(block, old);
    }
    block.setBlockData(data, false);
    byte[] file = files.get(cell);
    if (file != null) {
      try {
        shop.blockEntities().restore(block, data, file);
      } catch (IOException | RuntimeException e) {
        problems.add(
            "the block entity at "
                + pos.x()
                + " "
                + pos.y()
                + " "
                + pos.z()
                + ": "
                + Faults.describe(e));
      }
    }
    return old != null || file != null;
  }

  private Optional<BlockData> parse(int number) {
    return BlockStates.parse(
        blocks.palette().get(number - 1), shop.server()::createBlockData, problems::add);
  }
}
