// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Proposal}. */
public sealed interface Proposal {
  record Spawn(String template, UUID world, Bounds bounds) implements Proposal {}

  record Loot(
      UUID player,
      @Nullable AnchorInfo anchor,
      String table,
      List<Item> items) implements Proposal {}
}
