//! Writes the bundled dungeon's rooms: `cargo run -p quarry-content --example undercroft`

mod design;

use std::fs;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    let templates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/templates");
    for (id, structure) in design::pieces() {
        let file = structure.to_nbt(design::DATA_VERSION)?;
        fs::write(templates.join(id).join("structure.nbt"), file)?;
    }
    Ok(())
}
