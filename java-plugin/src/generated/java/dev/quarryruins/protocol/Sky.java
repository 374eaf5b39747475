// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Sky}. */
public record Sky(long dayTicks, long gameTicks, Weather weather, BlockPos spawn) {}
