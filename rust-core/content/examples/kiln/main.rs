//! Writes the bundled ruin's structure file: `cargo run -p quarry-content --example kiln`

mod design;

use std::fs;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let file = design::kiln().to_nbt(design::DATA_VERSION)?;
    Ok(fs::write(top.join("content/templates/kiln/structure.nbt"), file)?)
}
