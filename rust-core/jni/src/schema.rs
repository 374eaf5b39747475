// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.

pub const HASH: u64 = 0x7a2e0e996d0e4d0f;
