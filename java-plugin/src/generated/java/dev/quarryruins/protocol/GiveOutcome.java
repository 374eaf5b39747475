// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::GiveOutcome}. */
public enum GiveOutcome {
  DONE,
  NO_ROOM,
  UNKNOWN_ITEM,
  OUT_OF_STEP,
  LACKING,
}
