// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::ItemKind}. */
public record ItemKind(String id, int stackSize) {}
