// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Currency}. */
public sealed interface Currency {
  record Vault() implements Currency {}

  record PlayerPoints() implements Currency {}

  record ExcellentEconomy(String id) implements Currency {}
}
