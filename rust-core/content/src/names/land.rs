//! The names of blocks and biomes, as placement and masks take them.

use std::collections::BTreeMap;

use quarry_structure::{BlockState, other_name};

use super::{Names, short};
use crate::diagnostic::quoted;
use crate::text::loose;
use crate::yaml::Field;

const AIRS: [&str; 3] = ["minecraft:air", "minecraft:cave_air", "minecraft:void_air"];

impl Names<'_> {
    /// The blocks that one name stands for: `air` is each kind of air.
    pub fn blocks(&self, field: Field<'_>, written: &str) -> Vec<String> {
        match self.blocks.resolve(field, written.trim()) {
            Some(key) if key == AIRS[0] => AIRS.map(str::to_owned).into(),
            key => key.into_iter().collect(),
        }
    }

    /// As [`Self::blocks`], but a structure file may also hold what the server lacks: a mod's
    /// block, or one of a newer game's, which is then among `held`.
    pub fn source_blocks(
        &self,
        field: Field<'_>,
        written: &str,
        held: &[BlockState],
    ) -> Vec<String> {
        let key = written.trim().to_lowercase();
        if let Some(state) = held.iter().find(|state| state.id() == short(&key))
            && self.blocks.find(&key).is_none()
        {
            return vec![state.name.clone()];
        }
        match key.split_once(':') {
            None | Some(("minecraft" | "vanilla", _)) => self.blocks(field, written),
            Some(_) => vec![key],
        }
    }

    /// From each name that the server lacks to the one that it has for that block.
    pub fn block_renames(&self) -> BTreeMap<String, String> {
        let pairs = self.blocks.keys.iter().filter_map(|&key| Some((other_name(key)?, key)));
        let lacking = pairs.filter(|(other, _)| !self.blocks.contains(other));
        lacking.map(|(other, key)| (other.to_owned(), key.to_owned())).collect()
    }

    /// A block, with any properties in brackets.
    pub fn state(&self, field: Field<'_>) -> Option<BlockState> {
        let written = field.word()?;
        let (name, properties) = written.split_at(written.find('[').unwrap_or(written.len()));
        let key = self.blocks.resolve(field, name)?;
        let state = format!("{key}{properties}").parse::<BlockState>();
        if let Err(error) = &state {
            field.error(error.to_string()).help("Write it like `oak_stairs[facing=east,half=top]`");
        }
        let state = state.ok()?;
        if state.is_command_block() {
            field.error("a command block cannot be placed this way");
        }
        Some(state)
    }

    pub fn has_biome(&self, key: &str) -> bool {
        self.biomes.contains(key)
    }

    /// One entry of a list, which may hold several with commas between them.
    pub fn biomes(&self, field: Field<'_>) -> Vec<String> {
        let words = field.word().unwrap_or_default().split(',').map(str::trim);
        words.filter(|word| !word.is_empty()).flat_map(|word| self.biome(field, word)).collect()
    }

    /// Never empty: an unknown name stands for itself and matches nothing, whereas dropping it could
    /// leave an empty list, which matches everything. A bare name matches in every namespace.
    pub fn biome(&self, field: Field<'_>, written: &str) -> Vec<String> {
        let name = loose(written);
        let has_path =
            |key: &&str| key.split_once(':').is_some_and(|(_, path)| loose(path) == name);
        let mut keys: Vec<_> = self.biomes.keys.iter().copied().filter(has_path).collect();
        if keys.is_empty() {
            keys.extend(self.biomes.find(written));
        }
        if !keys.is_empty() {
            return keys.into_iter().map(str::to_owned).collect();
        }
        // A host that cannot list its biomes leaves every name in doubt.
        if !self.biomes.keys.is_empty() {
            field
                .warn(format!("the server has no biome {}, so it matches nowhere", quoted(written)))
                .suggest(written, self.biomes.keys.iter().map(|key| short(key)))
                .help("Use the name that the F3 screen shows");
        }
        let name = name.strip_prefix("vanilla:").unwrap_or(&name);
        vec![if name.contains(':') { name.to_owned() } else { format!("minecraft:{name}") }]
    }
}
