//! Writes the Java half of the protocol from the Rust half.

mod codecs;
mod declarations;
mod model;
mod samples;
mod trace;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

const PACKAGE: &str = "dev.quarryruins.protocol";
const JAVA_FOLDER: &str = "java-plugin/src/generated/java/dev/quarryruins/protocol";
const RUST_HASH_FILE: &str = "rust-core/jni/src/schema.rs";
const SAMPLES_FILE: &str = "target/wire-samples.tsv";
const NOTICE: &str = "Written by `cargo xtask codegen` from rust-core/protocol. Do not edit.";

/// Text by its path from the top of the repository.
type Files = BTreeMap<PathBuf, String>;

pub fn write(root: &Path) -> Result<()> {
    let files = generate()?;
    for path in drifted(root, &files)? {
        let target = root.join(&path);
        match files.get(&path) {
            Some(text) => {
                fs::create_dir_all(target.parent().unwrap_or(root))?;
                fs::write(&target, text)
            }
            None => fs::remove_file(&target),
        }
        .with_context(|| format!("cannot update {}", path.display()))?;
        println!("updated {}", path.display());
    }
    Ok(())
}

pub fn check(root: &Path) -> Result<()> {
    let paths = drifted(root, &generate()?)?;
    let list: String = paths.iter().map(|path| format!("\n  {}", path.display())).collect();
    ensure!(paths.is_empty(), "run `cargo xtask codegen`: these differ from the protocol:{list}");
    Ok(())
}

/// Not committed: the Java tests read them from the target folder.
pub fn write_samples(root: &Path) -> Result<()> {
    let text = samples::generate(&trace::protocol()?)?;
    fs::write(root.join(SAMPLES_FILE), text).with_context(|| format!("cannot write {SAMPLES_FILE}"))
}

fn generate() -> Result<Files> {
    let registry = trace::protocol()?;
    let types = model::lower(&registry)?;
    let hash = trace::hash(&registry);

    let mut java = vec![
        ("Encoder", codecs::encoder(&types)),
        ("Decoder", codecs::decoder(&types)),
        ("Wire", codecs::wire(trace::MESSAGES, hash)),
    ];
    java.extend(types.iter().map(|ty| (ty.name.as_str(), declarations::declare(ty))));

    let mut files = Files::new();
    for (name, body) in java {
        let path = Path::new(JAVA_FOLDER).join(format!("{name}.java"));
        ensure!(files.insert(path, java_file(&body)).is_none(), "the name {name} is taken in Java");
    }
    let rust = format!("// {NOTICE}\n\npub const HASH: u64 = {hash:#018x};\n");
    files.insert(RUST_HASH_FILE.into(), rust);
    Ok(files)
}

fn java_file(body: &str) -> String {
    let imports: String = [
        ("Arrays.", "java.util.Arrays"),
        ("List<", "java.util.List"),
        ("Map<", "java.util.Map"),
        ("Objects.", "java.util.Objects"),
        ("UUID ", "java.util.UUID"),
        ("UUID>", "java.util.UUID"),
        ("UUID,", "java.util.UUID"),
        ("@Nullable", "org.jspecify.annotations.Nullable"),
    ]
    .into_iter()
    .filter(|(usage, _)| body.contains(usage))
    .map(|(_, class)| format!("import {class};\n"))
    .collect::<std::collections::BTreeSet<_>>()
    .into_iter()
    .collect();
    let gap = if imports.is_empty() { "" } else { "\n" };
    format!("// {NOTICE}\npackage {PACKAGE};\n\n{imports}{gap}{body}")
}

/// The files that are missing, differ, or belong to a type that is gone.
fn drifted(root: &Path, files: &Files) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = files
        .iter()
        .filter(|(path, text)| fs::read_to_string(root.join(path)).ok().as_ref() != Some(text))
        .map(|(path, _)| path.clone())
        .collect();
    for entry in fs::read_dir(root.join(JAVA_FOLDER)).into_iter().flatten() {
        let path = Path::new(JAVA_FOLDER).join(entry?.file_name());
        if !files.contains_key(&path) {
            paths.push(path);
        }
    }
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edited_a_missing_and_a_stray_file_are_drift() {
        let folder = tempfile::tempdir().unwrap();
        let (root, java) = (folder.path(), folder.path().join(JAVA_FOLDER));
        write(root).unwrap();
        check(root).unwrap();

        fs::write(java.join("Event.java"), "edited").unwrap();
        fs::write(java.join("Stray.java"), "").unwrap();
        fs::remove_file(root.join(RUST_HASH_FILE)).unwrap();
        let error = check(root).unwrap_err().to_string();
        for name in ["Event.java", "Stray.java", "schema.rs"] {
            assert!(error.contains(name), "{error}");
        }

        write(root).unwrap();
        check(root).unwrap();
    }
}
