// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::PlayerState}. */
public record PlayerState(Place place, boolean spectator, int level) {}
