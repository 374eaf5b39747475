// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;

/** Documented at {@code quarry_protocol::Reply}. */
public sealed interface Reply {
  record Actions(List<Action> actions) implements Reply {}

  record Verdict(dev.quarryruins.protocol.Verdict verdict) implements Reply {}

  record Rebuilt(String message) implements Reply {}

  record Down(String message) implements Reply {}
}
