// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::BarColor}. */
public enum BarColor {
  PINK,
  BLUE,
  RED,
  GREEN,
  YELLOW,
  PURPLE,
  WHITE,
}
