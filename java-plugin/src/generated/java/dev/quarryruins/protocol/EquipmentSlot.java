// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

/** Documented at {@code quarry_protocol::EquipmentSlot}. */
public enum EquipmentSlot {
  MAIN_HAND,
  OFF_HAND,
  HEAD,
  CHEST,
  LEGS,
  FEET,
}
