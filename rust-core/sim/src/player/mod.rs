//! A player, online or not.

mod inventory;
pub(crate) mod permissions;
mod screen;

use std::collections::BTreeMap;

use quarry_protocol::{
    Bar, BlockPos, Bounds, ChunkPos, Facing, Marker, Place, PlayerId, PlayerState, Standing,
    StatusEffect,
};

pub(crate) use inventory::Hand;
pub use inventory::Inventory;
pub use screen::Screen;

use crate::{Block, names};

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
    /// They play through Floodgate. The core hears of it when they join.
    pub bedrock: bool,
    pub facing: Facing,
    /// The block under their crosshair. Nothing that stands in between is checked.
    pub aim: Option<Place>,
    /// What other plugins say of them.
    pub standing: Standing,
    pub(crate) online: bool,
    pub(crate) data: PlayerData,
    /// As it was last written.
    pub(crate) saved: PlayerData,
    /// The container that they look into.
    pub(crate) window: Option<Place>,
    pub(crate) shown: Shown,
    pub(crate) brush_wear: u32,
}

/// What the shim keeps up for a player, and drops when they quit or the core stops.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shown {
    pub bar: Option<Bar>,
    pub screen: Option<Screen>,
    pub highlights: Vec<BlockPos>,
    pub highlight_ticks: u32,
    pub healing_banned: bool,
    pub preview: BTreeMap<ChunkPos, BTreeMap<BlockPos, Block>>,
    /// Each with the chunk that its displays are in.
    pub markers: Vec<(ChunkPos, Marker)>,
}

/// What the server writes as one file.
#[derive(Clone, Debug, Default)]
pub(crate) struct PlayerData {
    pub inventory: Inventory,
    /// The persistent data.
    pub numbers: BTreeMap<String, u64>,
    /// With the weaker ones that wait under a stronger, as in the game.
    effects: Vec<StatusEffect>,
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
            bedrock: false,
            facing: Facing::default(),
            aim: None,
            standing: Standing::default(),
            online: false,
            data: PlayerData::default(),
            saved: PlayerData::default(),
            window: None,
            shown: Shown::default(),
            brush_wear: 0,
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
        self.shown.bar.as_ref()
    }

    pub fn screen(&self) -> Option<&Screen> {
        self.shown.screen.as_ref()
    }

    /// The blocks that are outlined for them now.
    pub fn highlights(&self) -> &[BlockPos] {
        &self.shown.highlights
    }

    /// The blocks that they alone are shown, whatever the world has there.
    pub fn preview(&self) -> impl Iterator<Item = (BlockPos, &Block)> {
        self.shown.preview.values().flatten().map(|(pos, block)| (*pos, block))
    }

    pub fn markers(&self) -> impl Iterator<Item = &Marker> {
        self.shown.markers.iter().map(|(_, marker)| marker)
    }

    pub fn may_heal(&self) -> bool {
        !self.shown.healing_banned
    }

    /// With the ticks that it has left.
    pub fn effect(&self, effect: &str) -> Option<&StatusEffect> {
        let key = names::key(effect);
        let alike = self.data.effects.iter().filter(|it| it.effect == key);
        alike.max_by_key(|it| (it.amplifier, it.ticks))
    }

    /// The durability that brushing has cost them in all.
    pub fn brush_wear(&self) -> u32 {
        self.brush_wear
    }

    pub fn body(&self) -> Bounds {
        let feet = self.state.place.pos;
        Bounds { min: feet, max: feet.offset(0, 1, 0) }
    }

    pub(crate) fn affect(&mut self, new: StatusEffect) {
        self.data.effects.retain(|old| {
            old.effect != new.effect || old.amplifier > new.amplifier || old.ticks > new.ticks
        });
        self.data.effects.push(new);
    }

    /// Effects and highlights run out.
    pub(crate) fn age(&mut self, ticks: u32) {
        self.data.effects.retain_mut(|effect| {
            effect.ticks = effect.ticks.saturating_sub(ticks);
            effect.ticks > 0
        });
        self.shown.highlight_ticks = self.shown.highlight_ticks.saturating_sub(ticks);
        if self.shown.highlight_ticks == 0 {
            self.shown.highlights.clear();
        }
    }

    pub(crate) fn save(&mut self) {
        self.saved = self.data.clone();
    }

    /// What was not saved is lost.
    pub(crate) fn disconnect(&mut self) {
        self.data = self.saved.clone();
        (self.online, self.window, self.shown) = (false, None, Shown::default());
    }
}
