//! What other plugins know and do. A hook that throws is logged once by the host.

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// The names in [`crate::Catalog::plugins`] that the core asks for. Item providers are there under
/// their plugin's name too.
pub mod plugin {
    /// Only if it has an economy.
    pub const VAULT: &str = "Vault";
    pub const PLAYER_POINTS: &str = "PlayerPoints";
    pub const EXCELLENT_ECONOMY: &str = "ExcellentEconomy";
    pub const PLACEHOLDER_API: &str = "PlaceholderAPI";
    pub const MYTHIC_MOBS: &str = "MythicMobs";
    pub const CITIZENS: &str = "Citizens";
}

/// What other plugins say of a player. A field is `None` where no plugin answers for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub growth: Option<u32>,
    /// Empty for a player who has none.
    pub class_id: Option<String>,
    /// The other members. Empty for a player who has no party.
    pub party: Option<Vec<PlayerId>>,
    pub allegiance: Option<Allegiance>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Allegiance {
    Unaligned,
    Faction {
        /// It does not change when the faction is renamed, and starts with its plugin's name.
        id: String,
        name: String,
        /// An elder, moderator, assistant or anything above.
        elder: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Currency {
    Vault,
    /// It has whole points only, so the core sends whole points.
    PlayerPoints,
    ExcellentEconomy {
        id: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PayOutcome {
    Done,
    /// The player has too little. Nothing moved.
    Lacking,
    /// The plugin is absent or said no. Nothing moved.
    Refused {
        reason: String,
    },
    /// The plugin threw, and the balance does not show whether the money moved.
    Unknown {
        reason: String,
    },
}

/// The name is without `quarryruins_`. One that ends in `*` stands for every name that starts so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placeholder {
    pub name: String,
    pub value: String,
}
