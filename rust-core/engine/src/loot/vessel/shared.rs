//! Shared vessels, whose loot lies in the real container.
//!
//! The chunk's stamp is the only record that one was filled. The server saves it with the items,
//! so a crash keeps both or neither, and the seed then gives the same items again.

use std::collections::BTreeMap;

use quarry_protocol::{
    Action, Actor, ChunkPos, Icon, Item, Place, PlayerId, Stamp, TaskId, Verdict, WorldId,
};
use rand::seq::SliceRandom;
use rustc_hash::FxHashMap;

use super::{Vessel, stacks};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::loot::Terms;
use crate::loot::draw::{Draw, Drawn, Reason};
use crate::random::Seed;
use crate::text::{is_any, vanilla};
use crate::{Engine, permission};

const STAMP_PREFIX: &str = "stock-";
const FUELS: &[&str] = &[
    "coal",
    "charcoal",
    "coal_block",
    "blaze_rod",
    "lava_bucket",
    "dried_kelp_block",
    "planks",
    "log",
];

#[derive(Debug, Default)]
pub(in crate::loot) struct Stocks {
    /// Ours, in the loaded chunks that have any.
    stamps: FxHashMap<ChunkPos, Vec<Stamp>>,
    /// The owners of the stamps that are on their way.
    filling: BTreeMap<String, Filling>,
}

#[derive(Debug)]
enum Filling {
    Drawing,
    Stocking { task: TaskId, chunk: ChunkPos, revision: u32 },
}

/// The real window opens at once, and the loot appears in it.
pub(super) fn open(
    Engine { cx, anchors, fights, loot, .. }: &mut Engine,
    (actor, player): (&Actor, PlayerId),
    vessel: Vessel,
) -> Option<Verdict> {
    let (anchor, stocks) = (&anchors[vessel.anchor], &mut loot.vessels.stocks);
    let is_locked = anchor.is_locked(cx.content.config.protection)
        && !permission::has(actor, permission::BYPASS);
    if is_locked || !stocks.is_due(cx, anchors, &vessel) {
        return None;
    }
    // The other half may have been filled, and its chunk has the stamp.
    if !vessel.chunks().all(|chunk| cx.server.is_loaded(chunk)) {
        return Some(Verdict::Deny);
    }
    if let Err(refusal) = fights.admits(cx, anchor, player) {
        cx.notify(player, refusal);
        return Some(Verdict::Deny);
    }
    stocks.filling.insert(owner(cx, anchors, &vessel), Filling::Drawing);
    let (table, seed) = (vessel.table.clone(), seed(cx, &vessel));
    let reason = Reason::Shared(vessel);
    loot.draws.begin(
        cx,
        anchors,
        Draw { player, anchor: Some(anchor.id), table, terms: Terms::PLAIN, seed, reason },
    );
    None
}

impl Stocks {
    /// Whether it has yet to be filled, and nobody has opened it.
    pub(super) fn is_due(&self, cx: &Context, anchors: &Anchors, vessel: &Vessel) -> bool {
        let owner = owner(cx, anchors, vessel);
        let mut stamps = vessel.chunks().filter_map(|chunk| self.stamps.get(&chunk)).flatten();
        let was_filled = (vessel.came_stocked && vessel.round == 1)
            || stamps.any(|it| it.owner == owner && it.revision >= vessel.round);
        !was_filled && !self.filling.contains_key(&owner)
    }

    pub fn drawn(&mut self, cx: &mut Context, anchors: &Anchors, vessel: &Vessel, drawn: &Drawn) {
        let owner = owner(cx, anchors, vessel);
        self.filling.remove(&owner);
        let Some(items) = drawn.items.as_ref().filter(|_| anchors[vessel.anchor].stands()) else {
            return;
        };
        let (task, place, revision) = (cx.new_task(), vessel.place, vessel.round);
        self.filling
            .insert(owner.clone(), Filling::Stocking { task, chunk: place.chunk(), revision });
        let items = arrange(&vessel.block, stacks(cx, items), seed(cx, vessel).with_text("slots"));
        cx.act(Action::Stock { task, place, items, stamp: Stamp { owner, revision } });
    }

    pub fn stocked(&mut self, answered: TaskId, done: bool) {
        let is_it = |filling: &Filling| matches!(filling, Filling::Stocking { task, .. } if *task == answered);
        let filling = self.filling.extract_if(.., |_, filling| is_it(filling)).next();
        if let Some((owner, Filling::Stocking { chunk, revision, .. })) = filling.filter(|_| done) {
            self.stamps.entry(chunk).or_default().push(Stamp { owner, revision });
        }
    }

    pub fn chunk_loaded(&mut self, chunk: ChunkPos, stamps: &[Stamp]) {
        self.chunk_unloaded(chunk);
        for stamp in stamps.iter().filter(|stamp| stamp.owner.starts_with(STAMP_PREFIX)) {
            self.stamps.entry(chunk).or_default().push(stamp.clone());
        }
    }

    pub fn chunk_unloaded(&mut self, chunk: ChunkPos) {
        self.stamps.remove(&chunk);
    }

    pub fn world_unloaded(&mut self, world: WorldId) {
        self.stamps.retain(|chunk, _| chunk.world != world);
    }
}

impl Vessel {
    fn chunks(&self) -> impl Iterator<Item = ChunkPos> {
        let twin = self.twin.map(|pos| Place { pos, ..self.place });
        [self.place].into_iter().chain(twin).map(Place::chunk)
    }
}

/// The time is in it because a database restored from a backup gives out some ids a second time.
fn owner(cx: &Context, anchors: &Anchors, vessel: &Vessel) -> String {
    let (tag, placed_at) = (cx.identity.tag(), anchors[vessel.anchor].placed_at);
    format!("{STAMP_PREFIX}{tag}-{}-{placed_at}-{}", vessel.anchor, vessel.name())
}

fn seed(cx: &Context, vessel: &Vessel) -> Seed {
    let seed = Seed::new(cx.identity.seed, "shared vessel").with_number(vessel.anchor.0);
    seed.with_number(vessel.round).with_text(&vessel.name())
}

/// A furnace and a brewing stand have a slot for each kind of item. The rest are filled at random.
fn arrange(block: &str, stacks: Vec<Item>, seed: Seed) -> Vec<Icon> {
    let size = match vanilla(block) {
        "hopper" => 5,
        "dispenser" | "dropper" | "crafter" => 9,
        _ => 27,
    };
    let mut slots: Vec<u32> = (0..size).collect();
    slots.shuffle(&mut seed.generator());
    let icon = |(item, any_slot): (Item, u32)| {
        let slot = match vanilla(block) {
            "furnace" | "blast_furnace" | "smoker" => u32::from(is_any(&item.id, FUELS)),
            "brewing_stand" if is_any(&item.id, &["potion", "glass_bottle"]) => 0,
            "brewing_stand" if is_any(&item.id, &["blaze_powder"]) => 4,
            "brewing_stand" => 3,
            _ => any_slot,
        };
        Icon { slot, item }
    };
    stacks.into_iter().zip(slots.into_iter().cycle()).map(icon).collect()
}
