//! Builds the native library and lays it out as the jar holds it.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};

use anyhow::Result;

use crate::process::{artifact, cargo};
use crate::{files, root};

/// Cargo's arguments for the library and nothing else.
pub const ALONE: &str = "--package quarry-jni";

#[derive(Clone, Copy, Debug)]
pub enum Profile {
    Debug,
    Dist,
}

/// Builds `targets`, which include the library. Returns the argument that makes Gradle pack it.
pub fn stage(profile: Profile, targets: &str) -> Result<String> {
    let (cargo_profile, folder) = match profile {
        Profile::Debug => ("dev", "target/natives/debug"),
        Profile::Dist => ("dist", "target/natives/dist"),
    };
    let name = format!("{DLL_PREFIX}quarry_jni{DLL_SUFFIX}");
    let built = artifact(cargo(&format!("build {targets} --profile {cargo_profile}")), &name)?;
    files::copy_into(&built, &root().join(folder).join(platform()))?;
    Ok(format!("-Pnatives={folder}"))
}

/// The library's folder in the jar. `Platform.java` works out the same name on the server.
pub fn platform() -> String {
    let libc = match OS {
        "linux" if cfg!(target_env = "musl") => "-musl",
        "linux" => "-gnu",
        _ => "",
    };
    format!("{OS}-{ARCH}{libc}")
}
