//! Spawners that admins place, each of which keeps an area populated.
//!
//! The ledger knows who holds a spawner's slots, and the spawner when an empty one is due. Only
//! those with a player in range are awake, and only they cost anything in a tick.

mod command;
mod edit;
mod import;
mod menu;
mod news;
mod outline;
mod reach;
mod record;
mod route;
mod tend;
mod transfer;
mod wait;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::Place;

pub(crate) use self::command::{command, offers};
use self::record::{LastId, Spawner};
use crate::context::Context;
use crate::creature::{Obstacle, Residents};
use crate::drain::drained;
use crate::record::{Damage, Records};

#[derive(Debug, Default)]
pub(crate) struct Spawners {
    placed: BTreeMap<u64, Spawner>,
    changed: BTreeSet<u64>,
    last_id: u64,
    reach: reach::Reach,
    awake: BTreeMap<u64, tend::Vigil>,
    /// What admins have been told in this run, since each spawner was last edited.
    reported: BTreeSet<(u64, Obstacle)>,
    clocks: wait::Clocks,
    outlines: outline::Outlines,
    transfers: transfer::Transfers,
}

/// What a spawner acts on.
#[derive(Debug)]
struct Pasture<'a> {
    cx: &'a mut Context,
    residents: &'a mut Residents,
}

impl Spawners {
    pub fn count(&self) -> usize {
        self.placed.len()
    }

    fn load(records: &mut Records) -> Result<Self, Damage> {
        let placed: BTreeMap<_, _> =
            records.take::<Spawner>()?.into_iter().map(|it| (it.id, it)).collect();
        let last_id = records.take::<LastId>()?.first().map_or(0, |it| it.id);
        Ok(Self { reach: reach::Reach::of(placed.values()), placed, last_id, ..Self::default() })
    }

    fn flush(&mut self, cx: &mut Context) {
        for id in drained(&mut self.changed) {
            match self.placed.get(&id) {
                Some(spawner) => cx.put(spawner),
                None => cx.forget::<Spawner>(id.to_string()),
            }
        }
    }

    /// Those in that world, the nearest first, and of two in one spot the newer.
    fn around(&self, here: Place) -> Vec<&Spawner> {
        let mut found: Vec<_> =
            self.placed.values().rev().filter(|it| it.place.world == here.world).collect();
        let distance = |it: &Spawner| it.place.pos.distance(here.pos);
        found.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        found
    }
}
