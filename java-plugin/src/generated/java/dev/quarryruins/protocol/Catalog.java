// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;

/** Documented at {@code quarry_protocol::Catalog}. */
public record Catalog(
    List<String> blocks,
    List<ItemKind> items,
    List<String> mobs,
    List<String> enchantments,
    List<String> biomes,
    List<String> sounds,
    List<String> particles,
    List<String> effects,
    List<BlockTag> blockTags,
    List<String> plugins) {}
