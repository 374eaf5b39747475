//! Writes `data/tags.txt` from the block tags in MockBukkit's jar, once that is unpacked:
//!
//! `cargo run -p quarry-content --example tags -- <jar>/tags/blocks`

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

const HEADER: &str = "\
# Each row is `tag`, its name, and its blocks. Written by examples/tags.rs; do not edit.
# The game's block tags, as MockBukkit (MIT licence) lists them.
";

#[derive(Deserialize)]
struct Tag {
    values: BTreeSet<String>,
}

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("give the folder of tags")?);
    let mut rows = BTreeSet::new();
    add_rows(&folder, "", &mut rows)?;
    let target = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/tags.txt");
    Ok(fs::write(target, HEADER.to_owned() + &String::from_iter(rows))?)
}

fn add_rows(folder: &Path, prefix: &str, rows: &mut BTreeSet<String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            add_rows(&path, &format!("{name}/"), rows)?;
            continue;
        }
        let tag: Tag = serde_json::from_str(&fs::read_to_string(&path)?)?;
        let blocks: String = tag.values.iter().map(|it| it.replace("minecraft:", " ")).collect();
        rows.insert(format!("tag {name}{blocks}\n"));
    }
    Ok(())
}
