// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::FloorInfo}. */
public record FloorInfo(
    Bounds room,
    BlockPos stand,
    BlockPos vault,
    @Nullable BlockPos plug,
    List<BlockPos> finds,
    List<BlockPos> braziers,
    List<BlockPos> plates,
    List<BlockPos> wall,
    List<BlockPos> descent) {}
