// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::ApiCall}. */
public sealed interface ApiCall {
  record Item(String id, int amount) implements ApiCall {}

  record Templates() implements ApiCall {}

  record Spawn(
      long ticket,
      String template,
      Place place,
      @Nullable Rotation rotation) implements ApiCall {}

  record Remove(long id) implements ApiCall {}

  record Near(Place place, int radius) implements ApiCall {}

  record Ruins() implements ApiCall {}
}
