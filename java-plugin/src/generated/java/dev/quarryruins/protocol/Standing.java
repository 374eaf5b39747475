// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Standing}. */
public record Standing(
    @Nullable Integer growth,
    @Nullable String classId,
    @Nullable List<UUID> party,
    @Nullable Allegiance allegiance) {}
