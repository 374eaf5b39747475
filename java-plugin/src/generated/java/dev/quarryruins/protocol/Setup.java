// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.
package dev.quarryruins.protocol;

import java.util.List;

/** Documented at {@code quarry_protocol::Setup}. */
public record Setup(List<String> permissions, List<String> changePermissions, String grantKey) {}
