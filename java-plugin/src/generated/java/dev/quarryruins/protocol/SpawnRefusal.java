// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::SpawnRefusal}. */
public enum SpawnRefusal {
  PEACEFUL,
  CANCELLED,
  UNKNOWN_MOB,
  CHUNK_NOT_LOADED,
}
