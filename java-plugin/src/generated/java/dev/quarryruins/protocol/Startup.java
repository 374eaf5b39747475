// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.UUID;

/** Documented at {@code quarry_protocol::Startup}. */
public record Startup(
    String folder,
    String server,
    long now,
    UUID entropy,
    boolean loadsChunksAsync,
    Catalog catalog) {}
