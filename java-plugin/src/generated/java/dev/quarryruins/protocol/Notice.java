// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Notice}. */
public sealed interface Notice {
  record Ordered(long ticket, @Nullable AnchorInfo anchor, String refusal) implements Notice {}

  record Spawned(AnchorInfo anchor) implements Notice {}

  record StageStarted(AnchorInfo anchor) implements Notice {}

  record Cleared(AnchorInfo anchor, List<UUID> players) implements Notice {}

  record SentinelFelled(long site, @Nullable UUID killer) implements Notice {}

  record VaultExtracted(long site, int stratum, UUID player, long net) implements Notice {}

  record StratumReached(long site, int stratum, UUID player) implements Notice {}
}
