// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;

/** Documented at {@code quarry_protocol::Request}. */
public sealed interface Request {
  record Tick(long now, List<Event> events) implements Request {}

  record Ask(long now, List<Event> events, Query query) implements Request {}

  record Stop(long now, List<Event> events) implements Request {}

  record Drill() implements Request {}
}
