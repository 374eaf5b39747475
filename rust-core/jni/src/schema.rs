// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.

pub const HASH: u64 = 0xf6858c48a96f987d;
