// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::BlockPos}. */
public record BlockPos(int x, int y, int z) {}
