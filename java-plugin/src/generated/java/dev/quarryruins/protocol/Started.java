// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Started}. */
public sealed interface Started {
  record Running(Setup setup) implements Started {}

  record Refused(String reason) implements Started {}
}
