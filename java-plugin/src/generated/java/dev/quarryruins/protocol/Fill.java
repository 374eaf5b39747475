// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Fill}. */
public enum Fill {
  OPEN,
  COVER,
  PARTIAL,
  SOLID,
  WATER,
  LAVA,
  HAZARD,
  UNKNOWN,
}
