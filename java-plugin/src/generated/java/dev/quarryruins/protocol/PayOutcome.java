// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::PayOutcome}. */
public sealed interface PayOutcome {
  record Done() implements PayOutcome {}

  record Lacking() implements PayOutcome {}

  record Refused(String reason) implements PayOutcome {}

  record Unknown(String reason) implements PayOutcome {}
}
