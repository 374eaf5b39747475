// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.UUID;

/** Documented at {@code quarry_protocol::AnchorInfo}. */
public record AnchorInfo(
    long id,
    String template,
    UUID world,
    Bounds bounds,
    Rotation rotation,
    AnchorState state,
    int stage,
    boolean locked,
    boolean underWork) {}
