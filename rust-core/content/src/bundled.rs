//! What is built into the plugin: the files that a new install starts with, and a table of names.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use quarry_protocol::{BlockTag, Catalog, ItemKind};

use crate::folder::Location;

/// Its presence means that whatever is missing from the folder was removed on purpose.
const INSTALLED_MARKER: &str = ".installed";
const STAGING_FOLDER: &str = ".installing";
/// Where the files' first lines send an editor for their JSON Schemas.
pub const SCHEMA_FOLDER: &str = "schemas";
/// Where `/qr import` looks.
pub const SCHEMATICS_FOLDER: &str = "schematics";

pub(crate) struct BundledFile {
    /// From the plugin's folder.
    pub path: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! content {
    ($path:literal) => {
        BundledFile {
            path: $path,
            bytes: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/", $path)),
        }
    };
}

pub(crate) const CONFIG: BundledFile =
    BundledFile { path: "config.yml", bytes: include_bytes!("../../../config.yml") };
static FILES: &[BundledFile] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub(crate) fn files() -> impl Iterator<Item = &'static BundledFile> {
    FILES.iter()
}

pub(crate) fn file(path: &str) -> Option<&'static BundledFile> {
    files().find(|file| file.path == path)
}

/// Whether a file of the plugin's folder is just as a new install has it.
pub fn is_as_installed(path: &str, bytes: &[u8]) -> bool {
    files().chain([&CONFIG]).any(|file| file.path == path && file.bytes == bytes)
}

/// The names of the YAML files in `folder`, which ends in a slash.
pub(crate) fn stems(folder: &str) -> impl Iterator<Item = &'static str> {
    files().filter_map(move |file| file.path.strip_prefix(folder)?.strip_suffix(".yml"))
}

/// The names of the placement profiles that need no file.
pub fn profiles() -> impl Iterator<Item = &'static str> {
    stems("generators/")
}

/// Writes the starting files, once in the life of a folder, and never over a file that is there.
/// A folder that already has `templates` gets at most a `config.yml`. Where there are schemas,
/// they are kept up to date.
pub fn install(folder: &Path) -> io::Result<()> {
    let root = Location::root(folder);
    if root.child(SCHEMA_FOLDER).exists() {
        // Only an editor reads them, so a folder that is read-only must not stop the plugin.
        _ = install_schemas(folder, |theirs, ours| theirs != ours);
    }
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
        fs::create_dir_all(folder.join(SCHEMATICS_FOLDER))?;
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

/// Writes those that are missing, and those that `is_stale` says so of, given theirs and ours.
pub(crate) fn install_schemas(folder: &Path, is_stale: fn(&[u8], &[u8]) -> bool) -> io::Result<()> {
    for file in files().filter(|file| Path::new(file.path).starts_with(SCHEMA_FOLDER)) {
        let path = folder.join(file.path);
        if fs::read(&path).ok().is_none_or(|bytes| is_stale(&bytes, file.bytes)) {
            fs::create_dir_all(folder.join(SCHEMA_FOLDER))?;
            fs::write(path, file.bytes)?;
        }
    }
    Ok(())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// The names of one Minecraft version, for hosts that have no server to ask. The top of
/// `data/catalog.txt` says which version.
pub fn catalog() -> Catalog {
    let mut catalog = Catalog::default();
    let tables = [include_str!("../data/catalog.txt"), include_str!("../data/tags.txt")];
    let rows = tables.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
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
            ["sound", name] => catalog.sounds.push(key(name)),
            ["particle", name] => catalog.particles.push(key(name)),
            ["effect", name] => catalog.effects.push(key(name)),
            ["tag", name, ref blocks @ ..] => {
                let blocks = blocks.iter().map(|block| key(block)).collect();
                catalog.block_tags.push(BlockTag { id: key(name), blocks });
            }
            _ => unreachable!("the tables have no such row: {row}"),
        }
    }
    catalog
}
