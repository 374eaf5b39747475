// Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.

pub const HASH: u64 = 0x6f42b9b8d94b7889;
