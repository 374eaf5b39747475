package dev.quarryruins.bench;

import dev.quarryruins.protocol.AnchorState;
import dev.quarryruins.protocol.BlockPos;
import java.util.UUID;

/** What the server's thread asks of each of the three. */
interface Plugin {
  void tick(Step step);

  /** Whether a player with no permissions is kept from breaking the block. */
  boolean denies(UUID player, BlockPos pos);

  AnchorState state(long id);

  default void stop() {}
}
