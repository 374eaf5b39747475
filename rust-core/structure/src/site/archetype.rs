//! The three kinds of site.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Archetype {
    Catacomb,
    SunkenShrine,
    Observatory,
}

impl Archetype {
    pub const ALL: [Self; 3] = [Self::Catacomb, Self::SunkenShrine, Self::Observatory];

    /// As commands and scenarios write it.
    pub const fn name(self) -> &'static str {
        ["catacomb", "sunken_shrine", "observatory"][self as usize]
    }

    /// In any letter case, with a dash for the underscore, or just `shrine`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase().replace('-', "_");
        let name = if name == "shrine" { Self::SunkenShrine.name() } else { &name };
        Self::ALL.into_iter().find(|it| it.name() == name)
    }
}
