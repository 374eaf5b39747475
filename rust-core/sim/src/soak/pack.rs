//! The content that every game is played with. It is built in, so a soak needs no checkout.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;
use std::{fs, io};

use fastnbt::{ByteArray, nbt};
use quarry_protocol::BlockPos;

use super::asset::{Asset, SHARED_LOOT};
use super::ruin::{self, Kind};
use crate::names;
use quarry_structure::OLDEST_SERVER;

/// What a player is told when a guide is spent.
pub(super) const ARRIVED: &str = "The guide is spent.";
pub(super) const UNINSTALLED: &str = "All is given back.";

macro_rules! texts {
    ($($path:literal),+) => { [$(($path, include_str!(concat!("pack/", $path)))),+] };
}

const TEXTS: [(&str, &str); 12] = texts!(
    "affixes.yml",
    "companions.yml",
    "config.yml",
    "generators/wild.yml",
    "templates/camp/blueprint.yml",
    "templates/camp/template.yml",
    "templates/crypt/blueprint.yml",
    "templates/crypt/template.yml",
    "templates/gate/blueprint.yml",
    "templates/gate/template.yml",
    "templates/toll/blueprint.yml",
    "templates/toll/template.yml"
);

/// Each table gives one item, which no other table gives.
const TABLES: [(&str, Asset); 11] = [
    ("chest", Asset::Chest),
    ("spin", Asset::Spin),
    ("barrel", Asset::Barrel),
    ("lever", Asset::Lever),
    ("realm", Asset::RealmLoot),
    ("site_surface", Asset::Find),
    ("site_catacomb_finds", Asset::Find),
    ("site_catacomb_0", Asset::VaultLoot),
    ("site_catacomb_1", Asset::VaultLoot),
    ("site_catacomb_2", Asset::VaultLoot),
    ("site_catacomb_3", Asset::VaultLoot),
];

static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(files);

/// Writes the pack into a folder, which is made if need be.
pub fn write_pack(folder: &Path) -> io::Result<()> {
    FILES.iter().try_for_each(|(file, bytes)| {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)
    })
}

pub(super) fn asset_of_table(table: &str) -> Option<Asset> {
    TABLES.into_iter().find(|(name, _)| *name == table).map(|(_, asset)| asset)
}

fn files() -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::from(TEXTS.map(|(path, text)| (path.to_owned(), text.into())));
    let tables = TABLES.into_iter().filter_map(|(name, asset)| Some((name, asset.item()?)));
    for (name, item) in tables.chain([("shared", SHARED_LOOT)]) {
        files.push((format!("loottables/{name}.yml"), format!("entries: {item}\n").into()));
    }
    let messages = format!("guide:\n  arrived: {ARRIVED}\nuninstall:\n  done: {UNINSTALLED}\n");
    files.push(("lang/en_US/soak.yml".into(), messages.into()));
    let room = structure(ruin::SIZE, ruin::block_at);
    for kind in Kind::ALL {
        files.push((format!("templates/{}/structure.nbt", kind.id()), room.clone()));
    }
    let urn = structure(BlockPos::new(1, 1, 1), |_| "terracotta");
    files.push(("templates/urn/structure.nbt".into(), urn));
    files
}

/// In Sponge's format, which is many times quicker to read than the game's. Each start reads them.
fn structure(size: BlockPos, block_at: impl Fn(BlockPos) -> &'static str) -> Vec<u8> {
    let (mut palette, mut cells) = (BTreeMap::new(), Vec::new());
    for (y, z) in (0..size.y).flat_map(|y| (0..size.z).map(move |z| (y, z))) {
        for x in 0..size.x {
            let (name, next) = (names::key(block_at(BlockPos::new(x, y, z))), palette.len() as i32);
            cells.push(*palette.entry(name).or_insert(next) as i8);
        }
    }
    let root = nbt!({
        "Version": 2,
        "DataVersion": OLDEST_SERVER,
        "Width": size.x as i16,
        "Height": size.y as i16,
        "Length": size.z as i16,
        "Palette": palette,
        "BlockData": ByteArray::new(cells),
    });
    fastnbt::to_bytes(&root).expect("it is NBT")
}
