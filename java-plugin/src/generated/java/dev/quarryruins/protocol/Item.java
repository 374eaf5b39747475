// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Item}. */
public record Item(
    String id,
    int amount,
    @Nullable String name,
    List<String> lore,
    List<Enchantment> enchantments,
    @Nullable Mark mark,
    @Nullable Integer modelData,
    boolean glint,
    @Nullable String components) {}
