//! Items, and how giving them went.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: String,
    pub amount: u32,
    pub name: Option<String>,
    pub lore: Vec<String>,
    /// On an enchanted book these are the stored enchantments.
    pub enchantments: Vec<Enchantment>,
}

impl Item {
    pub fn plain(id: impl Into<String>, amount: u32) -> Self {
        Self { id: id.into(), amount, name: None, lore: Vec::new(), enchantments: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enchantment {
    pub id: String,
    pub level: u32,
}

/// Why [`crate::Action::Give`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GiveOutcome {
    Done,
    /// The next item does not fit whole, or the player is dead.
    NoRoom,
    /// The server cannot make the next item.
    UnknownItem,
    /// The player's number was not the one that the action named. Nothing was given.
    OutOfStep,
}
