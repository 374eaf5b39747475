//! Items: what they are, what a player carries, and how giving and taking them went.

use serde::{Deserialize, Serialize};

/// Stored as JSON, so the names of its fields are part of the database format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    /// A key, or `<plugin>:<its id>` for an item that another plugin makes, with the plugin's name
    /// as in [`crate::Catalog::plugins`]: `MMOItems:SWORD:CUTLASS`.
    pub id: String,
    pub amount: u32,
    pub name: Option<String>,
    pub lore: Vec<String>,
    /// On an enchanted book these are the stored enchantments.
    pub enchantments: Vec<Enchantment>,
    pub mark: Option<Mark>,
    pub model_data: Option<i32>,
    /// It shines though it has no enchantment.
    pub glint: bool,
    /// What `/give` takes in square brackets, for an item that the server rolled. The other fields
    /// are laid over it.
    pub components: Option<String>,
}

impl Item {
    pub fn plain(id: impl Into<String>, amount: u32) -> Self {
        Self { id: id.into(), amount, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enchantment {
    pub id: String,
    pub level: u32,
}

/// What makes an item one of ours. The host keeps it as two strings in the item's persistent data,
/// under `quarryruins:item` and `quarryruins:detail`, where no anvil can put them.
///
/// A marked item cannot be used as its base item: not placed, eaten, worn, dispensed, crafted,
/// cooked, burnt, brewed, smithed, ground, traded, put in an anvil or used on a block or creature.
/// That holds while the core is down, too.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    /// Such as `ruin_key`. The item's id in content and commands is `quarryruins:<kind>`.
    pub kind: String,
    /// Tells items of a kind apart. Only the core reads it.
    pub detail: String,
}

impl Mark {
    pub fn new(kind: &str, detail: impl Into<String>) -> Self {
        Self { kind: kind.to_owned(), detail: detail.into() }
    }
}

/// What the core knows of an inventory. Its items have only their id, amount, lore and mark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    /// The marked stacks in the 36 storage slots and the off hand, in that order.
    pub marked: Vec<Item>,
    /// What the main hand holds, marked or not.
    pub held: Option<Item>,
    /// Of the 36.
    pub free_slots: u32,
}

impl Pack {
    pub fn count(&self, mark: &Mark) -> u32 {
        let stacks = self.marked.iter().filter(|item| item.mark.as_ref() == Some(mark));
        stacks.map(|item| item.amount).sum()
    }
}

/// A shaped recipe for a crafting table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CraftingRecipe {
    /// Registered as `quarryruins:<key>`.
    pub key: String,
    /// Nine item keys, row by row.
    pub grid: Vec<Option<String>>,
    pub result: Item,
}

/// Why [`crate::Action::Give`] or [`crate::Action::Take`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GiveOutcome {
    Done,
    /// The next item does not fit whole, or the player is dead.
    NoRoom,
    /// The server cannot make the next item.
    UnknownItem,
    /// The player's number was not the one that the action named. Nothing was given.
    OutOfStep,
    /// The player has too few. Nothing was taken.
    Lacking,
}
