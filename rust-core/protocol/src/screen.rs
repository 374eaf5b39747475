//! A screen as the host draws it: a chest menu, or a form for a Bedrock player.

use serde::{Deserialize, Serialize};

use crate::{Item, ScreenId};

/// Nothing can be taken from it or put in it by any kind of click or drag, also while the core is
/// down. The host closes every menu and form when the core stops or is rebuilt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Menu {
    pub title: String,
    /// From 1 to 6, of nine slots each.
    pub rows: u32,
    pub icons: Vec<Icon>,
}

/// An item that the server cannot make is drawn as a barrier with the same name and lore.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Icon {
    pub slot: u32,
    pub item: Item,
}

/// A click on a button closes it, with no `ScreenClosed`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    pub title: String,
    pub text: String,
    pub buttons: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScreenClick {
    pub screen: ScreenId,
    /// A menu's slot, or the place of a form's button in its list.
    pub index: u32,
}
