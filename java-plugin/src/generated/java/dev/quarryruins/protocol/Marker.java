// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Marker}. */
public record Marker(Bounds bounds, int color, String label) {}
