//! Writes `data/catalog.txt` from one version's folder of the `minecraft-data` package:
//!
//! `cargo run -p quarry-content --example catalog -- <package>/minecraft-data/data/pc/26.1`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

/// The package's kinds of entity that are alive and have a mind of their own.
const MOB_KINDS: [&str; 6] = ["ambient", "animal", "hostile", "mob", "passive", "water_creature"];

#[derive(Deserialize)]
struct Row {
    name: String,
    #[serde(rename = "stackSize", default)]
    stack_size: u32,
    #[serde(rename = "type", default)]
    kind: String,
}

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("give a version's folder")?);
    let version = folder.file_name().context("the folder has no name")?.to_string_lossy();
    let mut lines = vec![
        format!("# The names in Minecraft {version}. Written by examples/catalog.rs; do not edit."),
        "# From minecraft-data by PrismarineJS and its contributors, under the MIT licence.".into(),
    ];
    lines.extend(rows(&folder, "blocks")?.map(|row| format!("block {}", row.name)));
    let items = rows(&folder, "items")?.filter(|row| row.name != "air");
    lines.extend(items.map(|row| format!("item {} {}", row.name, row.stack_size)));
    let mobs = rows(&folder, "entities")?.filter(|row| MOB_KINDS.contains(&row.kind.as_str()));
    lines.extend(mobs.map(|row| format!("mob {}", row.name)));
    lines.extend(rows(&folder, "enchantments")?.map(|row| format!("enchantment {}", row.name)));
    lines.extend(rows(&folder, "biomes")?.map(|row| format!("biome {}", row.name)));
    lines.extend(rows(&folder, "sounds")?.map(|row| format!("sound {}", row.name)));
    lines.extend(rows(&folder, "particles")?.map(|row| format!("particle {}", row.name)));
    lines.extend(rows(&folder, "effects")?.map(|row| format!("effect {}", effect(&row.name))));
    let target = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/catalog.txt");
    Ok(fs::write(target, lines.join("\n") + "\n")?)
}

/// The package writes these as `JumpBoost`, and one not by its key at all.
fn effect(name: &str) -> String {
    if name == "BadLuck" {
        return "unluck".to_owned();
    }
    let words = name.chars().flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain([c]));
    words.skip(1).collect::<String>().to_lowercase()
}

fn rows(folder: &Path, table: &str) -> Result<impl Iterator<Item = Row>> {
    let path = folder.join(table).with_extension("json");
    let text = fs::read_to_string(&path).with_context(|| format!("reading {}", path.display()))?;
    let mut rows: Vec<Row> = serde_json::from_str(&text)?;
    rows.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(rows.into_iter())
}
