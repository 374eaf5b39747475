// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Allegiance}. */
public sealed interface Allegiance {
  record Unaligned() implements Allegiance {}

  record Faction(String id, String name, boolean elder) implements Allegiance {}
}
