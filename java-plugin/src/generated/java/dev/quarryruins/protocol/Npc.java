// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Npc}. */
public record Npc(float yaw, boolean citizens, @Nullable String skin) {}
