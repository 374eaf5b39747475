// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.

pub const HASH: u64 = 0x44f7a34bc3e9dad3;
