// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import org.jspecify.annotations.Nullable;

/** Documented at {@code quarry_protocol::Missile}. */
public sealed interface Missile {
  record Arrow(@Nullable StatusEffect tipped) implements Missile {}

  record Trident() implements Missile {}

  record FireCharge() implements Missile {}
}
