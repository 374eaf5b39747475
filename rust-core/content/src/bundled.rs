//! What is built into the plugin: the files that a new install starts with, and a table of names.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use quarry_protocol::{Catalog, ItemKind};

use crate::folder::Location;

/// Its presence means that whatever is missing from the folder was removed on purpose.
const INSTALLED_MARKER: &str = ".installed";
const STAGING_FOLDER: &str = ".installing";

pub(crate) struct BundledFile {
    /// From the plugin's folder.
    pub path: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! content {
    ($path:literal) => {
        BundledFile { path: $path, bytes: include_bytes!(concat!("../../../content/", $path)) }
    };
}

const CONFIG: BundledFile =
    BundledFile { path: "config.yml", bytes: include_bytes!("../../../config.yml") };
pub(crate) const MESSAGES: BundledFile = content!("lang/en_US/quarryruins.yml");
static STARTER_FILES: &[BundledFile] = &[
    MESSAGES,
    content!("loottables/camp_hoard.yml"),
    content!("loottables/cistern_hoard.yml"),
    content!("loottables/crypt_hoard.yml"),
    content!("loottables/default.yml"),
    content!("loottables/forge_hoard.yml"),
    content!("loottables/grand_prize.yml"),
    content!("loottables/henge_hoard.yml"),
    content!("loottables/isle_hoard.yml"),
    content!("loottables/kiln_hoard.yml"),
    content!("loottables/kiln_prize.yml"),
    content!("loottables/prize.yml"),
    content!("loottables/sanctum_hoard.yml"),
    content!("loottables/temple_hoard.yml"),
    content!("loottables/tower_hoard.yml"),
    content!("templates/camp/template.yml"),
    content!("templates/cistern/template.yml"),
    content!("templates/crypt/template.yml"),
    content!("templates/forge/template.yml"),
    content!("templates/henge/template.yml"),
    content!("templates/isle/template.yml"),
    content!("templates/kiln/blueprint.yml"),
    content!("templates/kiln/structure.nbt"),
    content!("templates/kiln/template.yml"),
    content!("templates/sanctum/template.yml"),
    content!("templates/temple/template.yml"),
    content!("templates/tower/template.yml"),
];

static PROFILES: [BundledFile; 17] = [
    content!("generators/ocean_overworld.yml"),
    content!("generators/seabed_overworld.yml"),
    content!("generators/sky_end.yml"),
    content!("generators/sky_nether.yml"),
    content!("generators/sky_overworld.yml"),
    content!("generators/surface_barren.yml"),
    content!("generators/surface_desert.yml"),
    content!("generators/surface_end.yml"),
    content!("generators/surface_grassland.yml"),
    content!("generators/surface_nether.yml"),
    content!("generators/surface_overworld.yml"),
    content!("generators/surface_snowy.yml"),
    content!("generators/underground_dripstone.yml"),
    content!("generators/underground_end.yml"),
    content!("generators/underground_lush.yml"),
    content!("generators/underground_nether.yml"),
    content!("generators/underground_overworld.yml"),
];

static DUNGEON: [BundledFile; 27] = [
    content!("loottables/undercroft_hoard.yml"),
    content!("loottables/undercroft_prize.yml"),
    content!("loottables/undercroft_tithe.yml"),
    content!("palettes/undercroft.yml"),
    content!("templates/undercroft/blueprint.yml"),
    content!("templates/undercroft/template.yml"),
    content!("templates/undercroft_archive/blueprint.yml"),
    content!("templates/undercroft_archive/structure.nbt"),
    content!("templates/undercroft_cache/blueprint.yml"),
    content!("templates/undercroft_cache/structure.nbt"),
    content!("templates/undercroft_cave_in/structure.nbt"),
    content!("templates/undercroft_cellar/blueprint.yml"),
    content!("templates/undercroft_cellar/structure.nbt"),
    content!("templates/undercroft_cistern/blueprint.yml"),
    content!("templates/undercroft_cistern/structure.nbt"),
    content!("templates/undercroft_court/blueprint.yml"),
    content!("templates/undercroft_court/structure.nbt"),
    content!("templates/undercroft_crossing/blueprint.yml"),
    content!("templates/undercroft_crossing/structure.nbt"),
    content!("templates/undercroft_gaol/blueprint.yml"),
    content!("templates/undercroft_gaol/structure.nbt"),
    content!("templates/undercroft_grotto/blueprint.yml"),
    content!("templates/undercroft_grotto/structure.nbt"),
    content!("templates/undercroft_mint/blueprint.yml"),
    content!("templates/undercroft_mint/structure.nbt"),
    content!("templates/undercroft_shrine/structure.nbt"),
    content!("templates/undercroft_wellhouse/structure.nbt"),
];

fn files() -> impl Iterator<Item = &'static BundledFile> {
    STARTER_FILES.iter().chain(&PROFILES).chain(&DUNGEON)
}

pub(crate) fn file(path: &str) -> Option<&'static BundledFile> {
    files().find(|file| file.path == path)
}

/// The names of the YAML files in `folder`, which ends in a slash.
pub(crate) fn stems(folder: &str) -> impl Iterator<Item = &'static str> {
    files().filter_map(move |file| file.path.strip_prefix(folder)?.strip_suffix(".yml"))
}

/// Writes the starting files, once in the life of a folder, and never over a file that is there.
/// A folder that already has `templates` gets at most a `config.yml`.
pub fn install(folder: &Path) -> io::Result<()> {
    let root = Location::root(folder);
    if root.child(INSTALLED_MARKER).exists() {
        return Ok(());
    }
    // Each file is moved into place whole, and `templates` last, so a crash here leaves an
    // install that the next start completes.
    let staging = folder.join(STAGING_FOLDER);
    let mut moves = Vec::new();
    if !root.yaml_child("config").exists() {
        write(&staging.join(CONFIG.path), CONFIG.bytes)?;
        moves.push(CONFIG.path);
    }
    if !root.child("templates").exists() {
        let is_absent =
            |file: &&BundledFile| !root.resolve(file.path).is_some_and(|at| at.exists());
        for file in files().filter(is_absent) {
            write(&staging.join(file.path), file.bytes)?;
            moves.extend((!file.path.starts_with("templates/")).then_some(file.path));
        }
        fs::create_dir_all(staging.join("templates"))?;
        moves.push("templates");
    }
    for path in moves {
        let target = folder.join(path);
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(staging.join(path), target)?;
    }
    if staging.exists() {
        fs::remove_dir_all(staging)?;
    }
    let note = "While this file is here, QuarryRuins does not write its starting files again.\n";
    write(&folder.join(INSTALLED_MARKER), note.as_bytes())
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// The names of one Minecraft version, for hosts that have no server to ask. The top of
/// `data/catalog.txt` says which version.
pub fn catalog() -> Catalog {
    let mut catalog = Catalog::default();
    let rows = include_str!("../data/catalog.txt").lines().filter(|line| !line.starts_with('#'));
    for row in rows {
        let key = |name| format!("minecraft:{name}");
        match row.split(' ').collect::<Vec<_>>()[..] {
            ["block", name] => catalog.blocks.push(key(name)),
            ["item", name, stack_size] => {
                let stack_size = stack_size.parse().expect("the generator writes a number");
                catalog.items.push(ItemKind { id: key(name), stack_size });
            }
            ["mob", name] => catalog.mobs.push(key(name)),
            ["enchantment", name] => catalog.enchantments.push(key(name)),
            ["biome", name] => catalog.biomes.push(key(name)),
            _ => unreachable!("the generator writes no such row: {row}"),
        }
    }
    catalog
}
