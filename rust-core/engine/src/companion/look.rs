//! Which blocks are known, and when they are looked at.

use quarry_protocol::{Bounds, ChunkPos, Place, PlayerId};
use rand::RngExt;

use super::scan::{Scan, Subject};
use super::{Block, Companions, Home, Notes, State};
use crate::context::Context;
use crate::random::Seed;

const INTERVAL_TICKS: u64 = 600;
/// Looks come early by this much, never late, so that a change is mended within the interval.
const JITTER_TICKS: std::ops::Range<u64> = 20..120;
const LOOKS_PER_TICK: usize = 8;
const LEAD_PERIOD_TICKS: u64 = 20;
/// A floor of spawner blocks must not become a cost. Further ones are just blocks.
const KNOWN_PER_CHUNK: usize = 64;

impl Companions {
    pub(super) fn tick(&mut self, cx: &mut Context) {
        for _ in 0..LOOKS_PER_TICK {
            let Some(id) = self.schedule.take_due(cx.tick) else { break };
            let block = &self.blocks[&id];
            if cx.server.is_loaded(block.place.chunk()) {
                let reach = block.reach(&cx.content.companions);
                if !self.scans.is_open(Subject::Block(id)) {
                    self.scans.begin(cx, Subject::Block(id), block.place, reach);
                }
                let seed = Seed::new(cx.identity.seed, "look").with_number(id).with_number(cx.tick);
                let jitter = seed.generator().random_range(JITTER_TICKS);
                self.schedule.no_later_than(id, cx.tick + INTERVAL_TICKS - jitter);
            }
        }
        if cx.tick.is_multiple_of(LEAD_PERIOD_TICKS) {
            while let Some((player, (place, radius))) = self.leads.pop_first() {
                self.scans.begin(cx, Subject::Lead(player), place, radius);
            }
        }
    }

    /// Its first look waits a full interval, for the chunks around it to load.
    pub(super) fn chunk_loaded(&mut self, cx: &Context, chunk: ChunkPos, from_disk: bool) {
        for id in self.by_chunk.get(&chunk).into_iter().flatten() {
            let is_settled = from_disk && self.blocks[id].state == State::Broken;
            self.notes.insert(*id, Notes { is_settled, ..Notes::default() });
            self.schedule.cancel(*id);
            self.schedule.no_later_than(*id, cx.tick + INTERVAL_TICKS);
        }
    }

    pub(super) fn chunk_unloaded(&mut self, chunk: ChunkPos) {
        for id in self.by_chunk.get(&chunk).into_iter().flatten() {
            self.notes.remove(id);
            self.schedule.cancel(*id);
        }
    }

    pub(super) fn block_placed(
        &mut self,
        home: &mut Home<'_>,
        place: Place,
        name: &str,
        by: PlayerId,
    ) {
        let recipes = &home.cx.content.companions.recipes;
        let reach = recipes.iter().filter(|it| it.takes(name)).map(|it| it.radius).max();
        if recipes.iter().any(|recipe| recipe.block == name) {
            self.learn_of(home, place, name, by);
        }
        if let Some(radius) = reach {
            self.leads.insert(by, (place, radius));
        }
        self.look_around(home.cx, place, 0);
    }

    /// Brings forward the look of each block that reaches to within `margin` of the place.
    pub(super) fn look_around(&mut self, cx: &Context, place: Place, margin: u32) {
        let content = &cx.content.companions;
        let furthest = content.recipes.iter().map(|recipe| recipe.radius).max().unwrap_or(0);
        let around = |reach: u32| Bounds::of_block(place.pos).grown((reach + margin) as i32);
        let near = around(furthest).chunks(place.world).flat_map(|chunk| self.in_chunk(chunk));
        let near = near.filter(|it| around(it.reach(content)).contains(it.place.pos));
        for id in near.map(|block| block.id).collect::<Vec<_>>() {
            self.look_soon(cx, id);
        }
    }

    pub(super) fn look_soon(&mut self, cx: &Context, id: u64) {
        self.scans.cancel(Subject::Block(id));
        self.schedule.no_later_than(id, cx.tick);
    }

    /// A spawner block may be older than its recipe, or have been pushed or pasted there. It is
    /// then the block of whoever builds around it.
    pub(super) fn follow_lead(&mut self, home: &mut Home<'_>, player: PlayerId, scan: &Scan) {
        for (pos, name) in scan.all() {
            let place = Place { pos, ..scan.centre };
            if home.cx.content.companions.recipes_of(name).next().is_some()
                && self.at(place).is_none_or(|known| known.block != name)
            {
                self.learn_of(home, place, name, player);
            }
        }
    }

    fn learn_of(&mut self, home: &mut Home<'_>, place: Place, name: &str, keeper: PlayerId) {
        let id = match self.at(place).map(|block| block.id) {
            Some(id) => {
                self.deactivate(home, id, State::Dormant);
                // Or a friend could take the delay off its keeper's hands.
                let known = &self.blocks[&id];
                let keeper = if home.is_owed_a_delay(known) { known.keeper } else { keeper };
                self.edit(id, |it| (it.block, it.keeper) = (name.to_owned(), keeper));
                id
            }
            None if self.make_room(home, place.chunk()) => {
                let id = self.blocks.last_key_value().map_or(1, |(id, _)| id + 1);
                let (block, state) = (name.to_owned(), State::Dormant);
                self.index(Block {
                    id,
                    place,
                    block,
                    keeper,
                    state,
                    respawn: None,
                    mourning: None,
                });
                self.changed.insert(id);
                id
            }
            None => return,
        };
        self.notes.remove(&id);
        self.look_soon(home.cx, id);
    }

    /// The oldest idle block gives way, so that the newest build always works.
    fn make_room(&mut self, home: &mut Home<'_>, chunk: ChunkPos) -> bool {
        if self.in_chunk(chunk).count() < KNOWN_PER_CHUNK {
            return true;
        }
        let idle = self.in_chunk(chunk).find(|it| !it.is_active() && !home.is_owed_a_delay(it));
        idle.map(|block| block.id).map(|id| self.forget(home, id)).is_some()
    }

    pub(super) fn forget(&mut self, home: &mut Home<'_>, id: u64) {
        let Some(block) = self.unindex(id) else { return };
        home.residents.dissolve(home.cx, block.owner());
        self.schedule.cancel(id);
        self.scans.cancel(Subject::Block(id));
        self.notes.remove(&id);
        self.changed.insert(id);
    }
}
