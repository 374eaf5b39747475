// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::CraftingRecipe}. */
public record CraftingRecipe(String key, List<@Nullable String> grid, Item result) {}
