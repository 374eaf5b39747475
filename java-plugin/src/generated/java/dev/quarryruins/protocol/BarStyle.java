// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::BarStyle}. */
public enum BarStyle {
  SOLID,
  SEGMENTED6,
  SEGMENTED10,
  SEGMENTED12,
  SEGMENTED20,
}
