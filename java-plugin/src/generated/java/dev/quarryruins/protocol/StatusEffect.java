// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::StatusEffect}. */
public record StatusEffect(String effect, int amplifier, int ticks) {}
