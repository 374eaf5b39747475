//! Ruins that are drawn by code, differently for each seed.
//!
//! A design draws on a [`kit::Site`] in materials such as "wall" and "roof". The biome is asked
//! only at the end, so it changes what a ruin is made of and never its plan.

mod camp;
mod cistern;
mod crypt;
mod forge;
mod henge;
mod isle;
pub(crate) mod kit;
mod sanctum;
mod temple;
mod tower;

use quarry_protocol::{BlockPos, EquipmentSlot};

use crate::Structure;
use kit::{Site, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Builder {
    Tower,
    Crypt,
    Camp,
    Temple,
    Sanctum,
    Isle,
    Forge,
    Henge,
    Cistern,
}

/// One ruin. Positions count from the lowest corner of `structure`.
#[derive(Clone, Debug, PartialEq)]
pub struct Built {
    pub structure: Structure,
    /// How many layers lie under the one that is meant to be level with the land.
    pub depth: i32,
    pub guards: Vec<Guard>,
    pub caches: Vec<Cache>,
    pub goal: Goal,
}

/// A spawn point. Mobs and items are named without a namespace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guard {
    pub id: &'static str,
    /// The block that it stands on.
    pub pos: BlockPos,
    pub mob: &'static str,
    pub count: u32,
    pub level: u32,
    pub stage: u32,
    pub name: Option<&'static str>,
    pub health: Option<f32>,
    pub gear: &'static [(EquipmentSlot, &'static str)],
}

/// A reward chest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cache {
    pub id: &'static str,
    pub pos: BlockPos,
    pub loot: Loot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    /// Everyday things, from this stage on.
    Supplies { stage: u32 },
    /// The ruin's own table, once it is cleared.
    Hoard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Explore,
    /// The names of the stages from 1. Each asks for the death of all its guards.
    Stages(&'static [&'static str]),
    /// The boss, who comes once most of the guards are dead.
    Gate(Guard),
}

impl Builder {
    pub const ALL: [Self; 9] = [
        Self::Tower,
        Self::Crypt,
        Self::Camp,
        Self::Temple,
        Self::Sanctum,
        Self::Isle,
        Self::Forge,
        Self::Henge,
        Self::Cistern,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Tower => "tower",
            Self::Crypt => "crypt",
            Self::Camp => "camp",
            Self::Temple => "temple",
            Self::Sanctum => "sanctum",
            Self::Isle => "isle",
            Self::Forge => "forge",
            Self::Henge => "henge",
            Self::Cistern => "cistern",
        }
    }

    /// The tables of [`Loot::Supplies`] and of [`Loot::Hoard`].
    pub fn loot_tables(self) -> [String; 2] {
        ["default".to_owned(), format!("{}_hoard", self.name())]
    }

    /// The biome changes materials and kinds of mob, but not the box or any position.
    pub fn build(self, seed: u64, biome: Option<&str>) -> Built {
        let biome = biome.unwrap_or_default();
        let land = Style::of_land(biome);
        let (design, style): (fn(&mut Site) -> Goal, _) = match self {
            Self::Tower => (tower::draw, land),
            Self::Crypt => (crypt::draw, land),
            Self::Camp => (camp::draw, land),
            Self::Temple => (temple::draw, land.dressed()),
            Self::Sanctum => (sanctum::draw, Style::of_sea(biome)),
            Self::Isle => (isle::draw, land.aloft()),
            Self::Forge => (forge::draw, Style::of_nether(biome)),
            Self::Henge => (henge::draw, Style::END),
            Self::Cistern => (cistern::draw, Style::DEEP),
        };
        let mut site = Site::new(seed);
        let goal = design(&mut site);
        site.finish(goal, &style)
    }
}
