// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Bar}. */
public record Bar(String text, float progress, BarColor color, BarStyle style) {}
