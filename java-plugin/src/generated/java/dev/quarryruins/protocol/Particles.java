// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Particles}. */
public record Particles(
    @Nullable UUID viewer,
    UUID world,
    String particle,
    List<Point> points,
    int count,
    float spread,
    int color,
    float size) {}
