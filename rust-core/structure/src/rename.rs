//! Blocks that Minecraft has renamed or reshaped since 1.13.

use crate::{BlockState, Side};

/// The older name, then the newer. A name is only ever swapped for one that the server has.
const RENAMES: [(&str, &str); 5] = [
    ("minecraft:sign", "minecraft:oak_sign"),
    ("minecraft:wall_sign", "minecraft:oak_wall_sign"),
    ("minecraft:grass_path", "minecraft:dirt_path"),
    ("minecraft:grass", "minecraft:short_grass"),
    ("minecraft:chain", "minecraft:iron_chain"),
];

/// 1.13 to 1.13.2, whose `stone_slab` is today's `smooth_stone_slab`.
const SMOOTH_STONE_SLAB_VERSIONS: std::ops::RangeInclusive<i32> = 1519..=1631;

/// What a block, or its item, is called on the other side of a rename.
pub fn other_name(name: &str) -> Option<&'static str> {
    RENAMES.iter().find_map(
        |&(old, new)| {
            if name == old { Some(new) } else { (name == new).then_some(old) }
        },
    )
}

impl BlockState {
    /// This state from a file of `data_version`, as a server that `knows` some block names takes
    /// it. `None` if that server has no such block.
    pub fn for_server(
        &self,
        data_version: Option<i32>,
        knows: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let mut state = self.clone();
        state.reshape(data_version);
        if !knows(&state.name) {
            state.name = other_name(&state.name).filter(|name| knows(name))?.to_owned();
        }
        Some(state)
    }

    fn reshape(&mut self, data_version: Option<i32>) {
        match self.name.as_str() {
            "minecraft:cauldron" => {
                if let Some(level) = self.properties.remove("level").filter(|level| level != "0") {
                    self.name = "minecraft:water_cauldron".into();
                    self.properties.insert("level".into(), level);
                }
            }
            "minecraft:stone_slab"
                if data_version.is_some_and(|v| SMOOTH_STONE_SLAB_VERSIONS.contains(&v)) =>
            {
                self.name = "minecraft:smooth_stone_slab".into();
            }
            "minecraft:torchflower_crop" if self.property("age") == Some("2") => {
                *self = Self::of("torchflower");
            }
            "minecraft:jigsaw" => {
                if let Some(facing) = self.properties.remove("facing") {
                    let top = match facing.as_str() {
                        "up" => "north",
                        "down" => "south",
                        _ => "up",
                    };
                    self.properties.insert("orientation".into(), format!("{facing}_{top}"));
                }
            }
            // Its state has had three names, and the game works it out again from its logs.
            "minecraft:creaking_heart" => {
                self.properties.retain(|key, _| key == "axis" || key == "natural");
            }
            name if name.ends_with("_wall") => self.reshape_wall(),
            _ => {}
        }
    }

    /// Before 1.16 a wall's side was there or not.
    fn reshape_wall(&mut self) {
        for side in Side::NAMES {
            match self.properties.get_mut(side) {
                Some(value) if value == "true" => *value = "low".into(),
                Some(value) if value == "false" => *value = "none".into(),
                _ => {}
            }
        }
    }
}
