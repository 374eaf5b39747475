//! What a block state looks like.

mod colour;
mod furniture;
mod part;
mod pattern;
mod shape;

use quarry_structure::{BlockState, Side};

pub use colour::has_colour;
pub use part::Part;
pub use pattern::Pattern;

use crate::rgb::Rgb;

#[derive(Clone, Debug, Default)]
pub struct Look {
    /// Empty for air.
    pub parts: Vec<Part>,
    pub colour: Rgb,
    pub pattern: Pattern,
    /// The axis along which a log lies.
    pub grain: usize,
    pub opacity: f32,
    /// The light that it gives, from 0 to 15.
    pub glow: u8,
    /// Water fills it, around any parts.
    pub is_wet: bool,
    /// A whole cube that cannot be seen through.
    pub is_solid: bool,
}

impl Look {
    pub fn of(state: &BlockState) -> Self {
        let block = Block(state);
        let name = block.name();
        if state.is_air() || matches!(name, "barrier" | "light" | "structure_void") {
            return Self::default();
        }
        let is_water = matches!(name, "water" | "bubble_column");
        let parts = if is_water { Vec::new() } else { shape::parts(block) };
        let (colour, pattern) = colour::of(name);
        let opacity = match name {
            "ice" | "frosted_ice" | "slime_block" | "honey_block" | "nether_portal" => 0.7,
            _ if block.has("stained_glass") || block.has("tinted_glass") => 0.55,
            _ if block.has("glass") => 0.3,
            _ => 1.0,
        };
        Self {
            is_solid: opacity == 1.0 && parts == [Part::CUBE],
            is_wet: is_water
                || block.is("waterlogged", "true")
                || matches!(name, "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass"),
            grain: ["x", "y", "z"].iter().position(|axis| block.is("axis", axis)).unwrap_or(1),
            glow: glow(block),
            parts,
            colour,
            pattern,
            opacity,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && !self.is_wet
    }
}

fn glow(block: Block<'_>) -> u8 {
    let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| block.has(phrase));
    match block.name() {
        _ if block.is("lit", "false") => 0,
        "lava" | "fire" | "glowstone" | "shroomlight" | "beacon" | "end_rod" => 15,
        "magma_block" | "crying_obsidian" | "sea_pickle" | "glow_lichen" => 6,
        _ if block.has("redstone") => 7 * u8::from(block.has("torch")),
        _ if has_any(&["soul_lantern", "soul_torch", "soul_wall_torch"]) => 10,
        "soul_fire" | "soul_campfire" | "nether_portal" => 10,
        _ if has_any(&["lantern", "torch", "froglight", "campfire"]) => 14,
        _ if block.is("lit", "true") => 9,
        _ => 0,
    }
}

/// A state, with the questions that choosing a look asks of it.
#[derive(Clone, Copy)]
struct Block<'a>(&'a BlockState);

impl<'a> Block<'a> {
    fn name(self) -> &'a str {
        self.0.name.split_once(':').map_or(&self.0.name, |(_, name)| name)
    }

    fn last_word(self) -> &'a str {
        self.name().rsplit('_').next().unwrap_or_default()
    }

    fn has(self, phrase: &str) -> bool {
        has_phrase(self.name(), phrase)
    }

    fn get(self, key: &str) -> Option<&'a str> {
        self.0.properties.get(key).map(String::as_str)
    }

    fn is(self, key: &str, value: &str) -> bool {
        self.get(key) == Some(value)
    }

    fn number(self, key: &str) -> Option<u8> {
        self.get(key)?.parse().ok()
    }

    /// Clockwise quarter turns from north.
    fn facing(self) -> usize {
        let of_sign = self.number("rotation").map(|it| (usize::from(it) + 10) / 4 % 4);
        SIDES.iter().position(|side| self.is("facing", side)).or(of_sign).unwrap_or(0)
    }
}

const SIDES: [&str; 4] = Side::NAMES;

/// Whole words only: `sand` is not in `sandstone`.
fn has_phrase(name: &str, phrase: &str) -> bool {
    name.match_indices(phrase).any(|(at, _)| {
        let (before, after) = (&name[..at], &name[at + phrase.len()..]);
        (before.is_empty() || before.ends_with('_')) && (after.is_empty() || after.starts_with('_'))
    })
}
