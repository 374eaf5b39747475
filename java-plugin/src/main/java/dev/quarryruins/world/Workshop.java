package dev.quarryruins.world;

import dev.quarryruins.host.Faults;
import dev.quarryruins.host.Link;
import dev.quarryruins.host.Work;
import dev.quarryruins.protocol.Action;
import org.bukkit.Server;

/** What reading and writing blocks both need. */
public record Workshop(
    Server server,
    Link link,
    Faults faults,
    ChunkHolds holds,
    Stamps stamps,
    BlockEntities blockEntities) {
  /** Plain cells in one step. A block entity costs far more, and ends its step. */
  static final int CELLS_PER_STEP = 32;

  /** In a write, a cell to leave as it is. In a read, one that could not be captured. */
  static final int UNTOUCHED = 0;

  public Work read(Action.ReadBlocks action) {
    return new BlockRead(this, action);
  }

  public Work write(Action.WriteBlocks action) {
    return new BlockWrite(this, action);
  }
}
