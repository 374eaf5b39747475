//! `cargo xtask dist`: the jar that an owner installs.

mod cross;
mod library;
mod rules;
mod target;
mod xz;
mod zig;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::cross::Cross;
use self::library::Library;
use self::target::{TARGETS, Target};
use crate::gradle::Gradle;
use crate::native::{self, Profile};
use crate::process::run;
use crate::{codegen, files, root};

const JAR: &str = concat!("QuarryRuins-", env!("CARGO_PKG_VERSION"), ".jar");
const ALL_NATIVES: &str = "target/natives/all";
const JAR_LIMIT_BYTES: u64 = 20_000_000;

pub fn jar() -> PathBuf {
    root().join("dist").join(JAR)
}

pub fn for_this_system() -> Result<()> {
    let gradle = Gradle::find()?;
    codegen::check(root())?;
    pack(&gradle, &native::stage(Profile::Dist, native::ALONE)?, &native::platform())
}

pub fn for_all_systems() -> Result<()> {
    // First, so that a missing tool is known before minutes of compiling.
    let (gradle, cross) = (Gradle::find()?, Cross::find()?);
    codegen::check(root())?;
    let folder = root().join(ALL_NATIVES);
    files::empty(&folder)?;
    for (target, built) in TARGETS.iter().zip(cross.build()?) {
        inspect(target, &built)?;
        if target.is_common() {
            files::copy_into(&built, &folder.join(target.platform))?;
        } else {
            xz::compress_into(&built, target.machine, &folder.join(target.platform))?;
        }
    }
    let platforms = TARGETS.map(|target| target.platform).join(", ");
    pack(&gradle, &format!("-Pnatives={ALL_NATIVES}"), &platforms)
}

fn inspect(target: &Target, file: &Path) -> Result<()> {
    let library = Library::read(file)?;
    println!("{}: {library}", target.platform);
    let faults = rules::faults(target, &library, &rules::entries()?);
    ensure!(faults.is_empty(), "{} is wrong:\n  {}", file.display(), faults.join("\n  "));
    Ok(())
}

fn pack(gradle: &Gradle, natives: &str, platforms: &str) -> Result<()> {
    run(gradle.once().args([natives, "jar"]))?;
    let bytes = publish(&root().join("build/libs").join(JAR), &root().join("dist"))?;
    println!("wrote dist/{JAR} ({:.1} MB), for {platforms}", megabytes(bytes));
    Ok(())
}

/// Returns the jar's size.
fn publish(jar: &Path, folder: &Path) -> Result<u64> {
    let bytes = fs::metadata(jar).with_context(|| format!("cannot read {}", jar.display()))?.len();
    ensure!(
        bytes < JAR_LIMIT_BYTES,
        "{} is {:.1} MB, and must be under {}",
        jar.display(),
        megabytes(bytes),
        megabytes(JAR_LIMIT_BYTES)
    );
    files::copy_into(jar, folder)?;
    Ok(bytes)
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / 1e6
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jar_of_20_mb_is_not_published() {
        let folder = tempfile::tempdir().unwrap();
        let (jar, dist) = (folder.path().join(JAR), folder.path().join("dist"));
        fs::File::create(&jar).unwrap().set_len(JAR_LIMIT_BYTES).unwrap();
        let error = publish(&jar, &dist).unwrap_err().to_string();
        assert!(error.ends_with("is 20.0 MB, and must be under 20"), "{error}");
        assert!(!dist.exists());

        fs::write(&jar, "small").unwrap();
        assert_eq!(publish(&jar, &dist).unwrap(), 5);
        assert!(dist.join(JAR).is_file());
    }
}
