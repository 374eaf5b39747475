// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Objection}. */
public sealed interface Objection {
  record Border() implements Objection {}

  record Structure(String name) implements Objection {}

  record Claim(String by) implements Objection {}

  record HookFailed(String by, String reason) implements Objection {}
}
