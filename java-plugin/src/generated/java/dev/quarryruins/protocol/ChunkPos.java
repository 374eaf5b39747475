// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.UUID;

/** Documented at {@code quarry_protocol::ChunkPos}. */
public record ChunkPos(UUID world, int x, int z) {}
