// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;

/** Documented at {@code quarry_protocol::SiteInfo}. */
public record SiteInfo(
    long id,
    String archetype,
    UUID world,
    BlockPos surface,
    List<FloorInfo> floors) {}
