//! Which spawners each player is in range of. Only a player who has moved is looked up.

use std::collections::BTreeMap;
use std::mem;

use quarry_protocol::{BlockPos, PlayerId, WorldId};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Spawner;
use crate::context::Context;

/// A range as seen from above, with its spawner's id, position and range.
type Entry = GeomWithData<Rectangle<[f64; 2]>, (u64, BlockPos, u32)>;

#[derive(Debug, Default)]
pub(super) struct Reach {
    /// Of those that are running.
    trees: BTreeMap<WorldId, RTree<Entry>>,
    /// In the order of their ids. A player who is near none has no entry.
    near: FxHashMap<PlayerId, Vec<u64>>,
    moved: FxHashSet<PlayerId>,
    everyone_is_stale: bool,
}

/// A player came into a spawner's range, or left it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub spawner: u64,
    pub player: PlayerId,
    pub inward: bool,
}

impl Reach {
    pub fn of<'a>(spawners: impl Iterator<Item = &'a Spawner>) -> Self {
        let mut worlds = BTreeMap::<WorldId, Vec<Entry>>::new();
        for spawner in spawners.filter(|it| it.rules.running) {
            worlds.entry(spawner.place.world).or_default().push(entry(spawner));
        }
        let trees = worlds.into_iter().map(|(world, entries)| (world, RTree::bulk_load(entries)));
        Self { trees: trees.collect(), ..Self::default() }
    }

    pub fn insert(&mut self, spawner: &Spawner) {
        if spawner.rules.running {
            self.trees.entry(spawner.place.world).or_default().insert(entry(spawner));
            self.everyone_is_stale = true;
        }
    }

    pub fn remove(&mut self, spawner: &Spawner) {
        if let Some(tree) = self.trees.get_mut(&spawner.place.world) {
            tree.remove(&entry(spawner));
            self.everyone_is_stale = true;
        }
    }

    /// Also for a join and a quit.
    pub fn player_moved(&mut self, player: PlayerId) {
        if !self.trees.is_empty() {
            self.moved.insert(player);
        }
    }

    /// Since the last time. Those who came are first, so that a spawner does not sleep in between.
    pub fn crossings(&mut self, cx: &Context) -> Vec<Crossing> {
        let mut players: Vec<_> = self.moved.drain().collect();
        if mem::take(&mut self.everyone_is_stale) {
            players.extend(cx.server.players().map(|(player, _)| player));
        }
        let mut crossings = Vec::new();
        for player in players {
            let (now, before) = (self.in_range(cx, player), self.near.remove(&player));
            let before = before.unwrap_or_default();
            for (these, others, inward) in [(&now, &before, true), (&before, &now, false)] {
                let crossed = these.iter().filter(|id| others.binary_search(id).is_err());
                crossings.extend(crossed.map(|&spawner| Crossing { spawner, player, inward }));
            }
            if !now.is_empty() {
                self.near.insert(player, now);
            }
        }
        crossings.sort_unstable_by_key(|it| (!it.inward, it.spawner, it.player));
        crossings
    }

    fn in_range(&self, cx: &Context, player: PlayerId) -> Vec<u64> {
        let state = cx.server.player(player).map(|it| it.state).filter(|it| !it.spectator);
        let Some(place) = state.map(|it| it.place) else { return Vec::new() };
        let Some(tree) = self.trees.get(&place.world) else { return Vec::new() };
        let found = tree.locate_in_envelope_intersecting(AABB::from_point(flat(place.pos)));
        let near = found.map(|it| it.data).filter(|it| it.1.distance(place.pos) <= it.2.into());
        let mut ids: Vec<_> = near.map(|(id, ..)| id).collect();
        ids.sort_unstable();
        ids
    }
}

fn entry(spawner: &Spawner) -> Entry {
    let (pos, range) = (spawner.place.pos, spawner.rules.activation);
    let corner = |sign: i32| flat(pos.offset(sign * range as i32, 0, sign * range as i32));
    Entry::new(Rectangle::from_corners(corner(-1), corner(1)), (spawner.id, pos, range))
}

fn flat(pos: BlockPos) -> [f64; 2] {
    [pos.x.into(), pos.z.into()]
}
