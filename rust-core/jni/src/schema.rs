// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.

pub const HASH: u64 = 0x49a7acd38b5fab06;
