// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::ApiCall}. */
public sealed interface ApiCall {
  record Item(String id, int amount) implements ApiCall {}

  record Templates() implements ApiCall {}
}
