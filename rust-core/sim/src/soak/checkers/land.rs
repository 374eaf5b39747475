//! A ruin that stands is whole, and once all are removed the land is as players left it.

use std::collections::BTreeMap;

use quarry_protocol::{Item, Place};

use super::{Checked, Checker};
use crate::soak::removal::Removal;
use crate::soak::ruin::{self, CHANGING, Ruin};
use crate::soak::seen::Seen;
use crate::{Block, Server};

/// The container that a game leaves on the land with something in it.
pub const STOCKED: &str = "trapped_chest";

#[derive(Debug, Default)]
pub struct Land(BTreeMap<Place, History>);

/// Of a cell that something other than the plugin has changed.
#[derive(Debug, Default)]
struct History {
    /// A crash can take it back to any of these.
    blocks: Vec<Block>,
    /// What a player built there last, unless a crash or a mechanism may have undone that.
    built: Option<Block>,
}

pub fn stock() -> Item {
    Item::plain("minecraft:bread", 7)
}

impl Land {
    pub fn see(&mut self, seen: &Seen, server: &Server) -> Checked {
        match seen {
            Seen::Changed(place, block) => {
                let history = self.0.entry(*place).or_default();
                history.blocks.push(block.clone());
                history.built = Some(block.clone()).filter(|block| !block.is_air());
            }
            Seen::Edited(places) => {
                places.iter().for_each(|it| _ = self.0.entry(*it).and_modify(|it| it.built = None));
            }
            Seen::Killed => {
                for (place, history) in &mut self.0 {
                    history.built.take_if(|built| *built != server.block(*place));
                }
            }
            Seen::Emptied(ruin) => return self.is_whole(ruin, server),
            _ => {}
        }
        Ok(())
    }

    pub fn was_changed(&self, place: Place) -> bool {
        self.0.contains_key(&place)
    }

    /// For when every ruin is removed.
    pub fn is_restored(&self, server: &Server, removal: Removal) -> Checked {
        for (place, found) in server.changed_blocks() {
            let was_put = self.0.get(&place).is_some_and(|history| history.blocks.contains(&found));
            let is_site =
                || server.stamps(place.chunk()).iter().any(|it| it.owner.contains("-site"));
            Checker::Land.requires(was_put || removal == Removal::OneByOne && is_site(), || {
                format!("{found} is left at {}", place.pos)
            })?;
        }
        for (&place, built) in self.0.iter().filter_map(|(at, it)| Some((at, it.built.as_ref()?))) {
            let (found, contents) = (server.block(place), server.contents(place));
            let is_kept = found == *built && (!built.is(STOCKED) || contents == [stock()]);
            Checker::Land.requires(is_kept, || {
                let stacks = contents.len();
                format!("a player's {built} at {} is now {found}, with {stacks} stacks", place.pos)
            })?;
        }
        Ok(())
    }

    fn is_whole(&self, ruin: &Ruin, server: &Server) -> Checked {
        ruin::cells().filter(|cell| !CHANGING.contains(cell)).try_for_each(|cell| {
            let (place, expected) = (ruin.at(cell), ruin::block_at(cell));
            let found = server.block(place);
            Checker::Land.requires(found.is(expected) || self.was_changed(place), || {
                format!("ruin {} has {found} for {expected} at {}", ruin.id, place.pos)
            })
        })
    }
}
