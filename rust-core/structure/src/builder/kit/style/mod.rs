//! What a ruin is made of in each biome.

mod beyond;
mod overworld;

use super::Material;
use super::masonry::Family;

/// A kind of ground, and the plants that stay on it.
pub type Bed = (&'static str, &'static [&'static str]);

/// Lists are mottled over the ruin: see [`super::chance::Noise::mottle`].
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub wall: &'static [Family],
    /// The walls of a finer building. `None` is the same stone.
    pub marble: Option<&'static [Family]>,
    pub rough: &'static [Family],
    pub trim: &'static [Family],
    pub paving: &'static [Family],
    pub roof: &'static [Family],
    pub wood: &'static [Family],
    /// Never a block that falls.
    pub soil: &'static [Bed],
    pub track: &'static [&'static str],
    pub carved: &'static str,
    pub log: &'static str,
    pub leaves: &'static str,
    /// `None` is the leaves.
    pub brush: Option<&'static str>,
    pub lantern: &'static str,
    /// What gathers on stone under the sky, and the share that it covers.
    pub drift: Option<(&'static str, f64)>,
    /// The share of the walls' cells from which a vine hangs.
    pub vines: f64,
    pub submerged: bool,
    /// Mobs that take the place of others here. Both are of one size.
    pub natives: &'static [(&'static str, &'static str)],
}

impl Style {
    pub fn families(&self, material: Material) -> &'static [Family] {
        match material {
            Material::Wall => self.wall,
            Material::Rough => self.rough,
            Material::Trim => self.trim,
            Material::Paving => self.paving,
            Material::Roof => self.roof,
            Material::Wood => self.wood,
        }
    }

    pub fn dressed(self) -> Self {
        Self { wall: self.marble.unwrap_or(self.wall), ..self }
    }

    pub fn native(&self, mob: &'static str) -> &'static str {
        self.natives.iter().find(|(usual, _)| *usual == mob).map_or(mob, |(_, native)| native)
    }
}

/// Biomes are known by the words in their names, so that those of data packs are too.
fn mentions(biome: &str, words: &[&str]) -> bool {
    biome.split([':', '/', '_']).any(|word| words.contains(&word))
}
