// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::SiteInfo}. */
public record SiteInfo(
    long id,
    String archetype,
    @Nullable String adopted,
    UUID world,
    Bounds bounds,
    BlockPos surface,
    List<BlockPos> finds,
    List<BlockPos> choke,
    List<FloorInfo> floors) {}
