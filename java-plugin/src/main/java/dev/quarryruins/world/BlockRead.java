package dev.quarryruins.world;

import dev.quarryruins.host.Boxes;
import dev.quarryruins.host.Work;
import dev.quarryruins.protocol.Action;
import dev.quarryruins.protocol.BlockEntity;
import dev.quarryruins.protocol.Blocks;
import dev.quarryruins.protocol.ChunkPos;
import dev.quarryruins.protocol.Event;
import dev.quarryruins.server.Places;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.TileState;
import org.bukkit.block.data.BlockData;

/** One {@link Action.ReadBlocks}, a few cells at a time. */
final class BlockRead implements Work {
  private final Map<BlockData, Integer> numbers = new HashMap<>();
  private final List<String> palette = new ArrayList<>();
  private final List<BlockEntity> captured = new ArrayList<>();
  private final Workshop shop;
  private final Action.ReadBlocks action;
  private final ChunkPos chunk;
  private final int[] cells;
  private int next;

  BlockRead(Workshop shop, Action.ReadBlocks action) {
    this.shop = shop;
    this.action = action;
    this.chunk = Boxes.chunkOf(action.world(), action.bounds());
    this.cells = new int[Boxes.volume(action.bounds())];
  }

  @Override
  public boolean step() {
    World world = shop.server().getWorld(chunk.world());
    if (world == null || !world.isChunkLoaded(chunk.x(), chunk.z())) {
      // A survey holds no chunk, so this is no fault and is not logged.
      fail("chunk " + chunk.x() + " " + chunk.z() + " is not loaded");
      return true;
    }
    int end = Math.min(cells.length, next + Workshop.CELLS_PER_STEP);
    boolean slow = false;
    for (; next < end && !slow; next++) {
      Block block = Places.block(world, Boxes.posAt(action.bounds(), next));
      cells[next] = numbers.computeIfAbsent(block.getBlockData(), this::addToPalette);
      slow = action.capture() && capture(block);
    }
    if (next < cells.length) {
      return false;
    }
    shop.link()
        .send(
            new Event.BlocksRead(
                action.task(), new Blocks(action.bounds(), palette, cells, captured)));
    return true;
  }

  @Override
  public void fail(String reason) {
    shop.link().send(new Event.BlockWorkFailed(action.task(), reason));
  }

  private int addToPalette(BlockData data) {
    palette.add(data.getAsString());
    return palette.size();
  }

  /** False if the block has no block entity. */
  private boolean capture(Block block) {
    try {
      TileState state = shop.blockEntities().at(block);
      if (state == null) {
        return false;
      }
      captured.add(new BlockEntity(next, shop.blockEntities().capture(block, state)));
    } catch (IOException | RuntimeException e) {
      shop.faults().report("Copying a block entity", e);
      cells[next] = Workshop.UNTOUCHED;
    }
    return true;
  }
}
