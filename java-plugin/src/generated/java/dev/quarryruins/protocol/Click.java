// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Click}. */
public record Click(
    Place place,
    String block,
    @Nullable String item,
    boolean mainHand,
    boolean bypassesBlock) {}
