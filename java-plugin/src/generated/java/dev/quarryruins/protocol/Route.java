// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::Route}. */
public sealed interface Route {
  record Break() implements Route {}

  record Place(String block) implements Route {}

  record Bucket() implements Route {}

  record Piston() implements Route {}

  record Explosion() implements Route {}

  record Flow() implements Route {}

  record Fire() implements Route {}

  record Entity() implements Route {}

  record Step(String block) implements Route {}

  record Growth() implements Route {}

  record Nature() implements Route {}

  record Dispense(String item) implements Route {}

  record Portal() implements Route {}

  record Edit() implements Route {}

  record Transfer() implements Route {}

  record Open() implements Route {}

  record Fixture() implements Route {}
}
