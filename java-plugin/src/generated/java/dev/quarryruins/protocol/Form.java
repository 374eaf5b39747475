// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;

/** Documented at {@code quarry_protocol::Form}. */
public record Form(String title, String text, List<String> buttons) {}
