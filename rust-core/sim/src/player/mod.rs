//! A player, online or not.

mod inventory;
pub(crate) mod permissions;

use std::collections::BTreeMap;

use quarry_protocol::{Bar, Bounds, Place, PlayerId, PlayerState};

pub use inventory::Inventory;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub state: PlayerState,
    pub op: bool,
    /// Nodes that a permissions plugin grants or denies.
    pub nodes: BTreeMap<String, bool>,
    /// On the death screen.
    pub dead: bool,
    pub(crate) online: bool,
    pub(crate) data: PlayerData,
    /// As it was last written.
    pub(crate) saved: PlayerData,
    /// The container that they look into.
    pub(crate) window: Option<Place>,
    pub(crate) bar: Option<Bar>,
}

/// What the server writes as one file.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlayerData {
    pub inventory: Inventory,
    /// The persistent data.
    pub numbers: BTreeMap<String, u64>,
}

impl Player {
    pub(crate) fn new(id: PlayerId, name: &str, place: Place) -> Self {
        Self {
            id,
            name: name.into(),
            state: PlayerState { place, spectator: false, level: 0 },
            op: false,
            nodes: BTreeMap::new(),
            dead: false,
            online: false,
            data: PlayerData::default(),
            saved: PlayerData::default(),
            window: None,
            bar: None,
        }
    }

    pub fn is_online(&self) -> bool {
        self.online
    }

    pub fn inventory(&self) -> &Inventory {
        &self.data.inventory
    }

    pub fn inventory_mut(&mut self) -> &mut Inventory {
        &mut self.data.inventory
    }

    pub fn window(&self) -> Option<Place> {
        self.window
    }

    pub fn bar(&self) -> Option<&Bar> {
        self.bar.as_ref()
    }

    pub fn body(&self) -> Bounds {
        let feet = self.state.place.pos;
        Bounds { min: feet, max: feet.offset(0, 1, 0) }
    }

    pub(crate) fn save(&mut self) {
        self.saved = self.data.clone();
    }

    /// What was not saved is lost.
    pub(crate) fn disconnect(&mut self) {
        self.data = self.saved.clone();
        (self.online, self.window, self.bar) = (false, None, None);
    }
}
