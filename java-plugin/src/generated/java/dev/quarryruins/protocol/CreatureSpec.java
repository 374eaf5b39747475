// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::CreatureSpec}. */
public record CreatureSpec(
    String mob,
    int level,
    Tenure tenure,
    @Nullable Npc npc,
    @Nullable String name,
    @Nullable Float maxHealth,
    float healthScale,
    float damageScale,
    @Nullable Integer size,
    List<Equipped> equipment) {}
