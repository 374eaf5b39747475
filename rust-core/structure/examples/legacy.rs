//! Writes `data/legacy.txt` from the `minecraft-data` package:
//!
//! `cargo run -p quarry-structure --example legacy -- <package>/minecraft-data/data/pc`

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use quarry_structure::BlockState;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Every state that is written is checked against this version's blocks.
const CURRENT: &str = "26.1";
/// The package's table has the names of Minecraft 1.13.2.
const TABLE_DATA_VERSION: i32 = 1631;

#[derive(Deserialize)]
struct Legacy {
    blocks: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Block {
    id: u16,
    name: String,
    #[serde(default)]
    states: Vec<Property>,
}

#[derive(Deserialize)]
struct Property {
    name: String,
    values: Option<Vec<String>>,
}

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("give the folder data/pc")?);
    let current: Vec<Block> = json(&folder.join(CURRENT).join("blocks.json"))?;
    let find =
        |name: &str| current.iter().find(|b| name.strip_prefix("minecraft:") == Some(&b.name));
    let mut rows = BTreeMap::new();
    for Block { id, name, .. } in json::<Vec<_>>(&folder.join("1.12/blocks.json"))? {
        // The package has this colour under its later name.
        rows.insert((id, None), format!("{id} {}", name.replace("light_gray", "silver")));
    }
    for (key, text) in json::<Legacy>(&folder.join("common/legacy.json"))?.blocks {
        let (id, data) = key.split_once(':').context("a key is id:data")?;
        let (id, data) = (id.parse()?, data.parse()?);
        let state = corrected(text.parse()?, data);
        let state = state.for_server(Some(TABLE_DATA_VERSION), |name| find(name).is_some());
        let state = state.with_context(|| format!("{CURRENT} has no block for {text}"))?;
        for (key, value) in &state.properties {
            let mut known = find(&state.name).into_iter().flat_map(|block| &block.states);
            let fits = |p: &Property| p.values.as_ref().is_none_or(|all| all.contains(value));
            ensure!(known.any(|p| p.name == *key && fits(p)), "{CURRENT} has no {state}");
        }
        rows.insert(
            (id, Some(data)),
            format!("{key} {}", state.to_string().replace("minecraft:", "")),
        );
    }
    let head = "# Each block id with its name in 1.12, then each id:data with its state today.\n\
                # Written by examples/legacy.rs; do not edit.\n\
                # From minecraft-data by PrismarineJS and its contributors, under the MIT licence.\n";
    let body: String = rows.into_values().map(|row| row + "\n").collect();
    let target = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/legacy.txt");
    Ok(fs::write(target, head.to_owned() + &body)?)
}

/// Where the package differs from what the game makes of a block.
fn corrected(mut state: BlockState, data: u8) -> BlockState {
    let correction = match state.id() {
        "oak_stairs" => Some(("shape", "straight")),
        "oak_trapdoor" => Some(("powered", "false")),
        "comparator" => Some(("powered", if data < 8 { "false" } else { "true" })),
        "lever" if matches!(data & 7, 0 | 6) => Some(("facing", "west")),
        "lever" if matches!(data & 7, 5 | 7) => Some(("facing", "north")),
        "stone_button" | "oak_button" if matches!(data & 7, 0 | 5) => Some(("facing", "north")),
        _ => None,
    };
    state.properties.extend(correction.map(|(key, value)| (key.to_owned(), value.to_owned())));
    state
}

fn json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    Ok(serde_json::from_str(&text)?)
}
