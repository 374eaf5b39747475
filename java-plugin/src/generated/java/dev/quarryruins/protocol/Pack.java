// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Pack}. */
public record Pack(List<Item> marked, @Nullable Item held, int freeSlots) {}
