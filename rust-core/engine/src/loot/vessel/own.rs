//! A player's own roll of a vessel. It lies in the store, and in memory only while they look at it.

use std::collections::BTreeMap;

use quarry_protocol::{AnchorId, Item, PlayerId, TaskId, Timestamp};
use serde::{Deserialize, Serialize};

use super::window::Window;
use super::{Vessel, position_key, stacks};
use crate::context::Context;
use crate::loot::draw::{Draw, Drawn, Reason};
use crate::loot::{Roll, Terms, seed};
use crate::random::Seed;
use crate::record::{Record, RecordsFetched};
use crate::text::Key;
use crate::{Anchor, Engine, screen};

/// A slow disk must not open a window on a player who has walked on.
const REACH_BLOCKS: f64 = 16.0;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Hoard {
    key: String,
    round: u32,
    rolled_at: Timestamp,
    /// How many times it has been rolled.
    number: u32,
    /// What is left, each with its slot. One that has none yet waits for room.
    pub stacks: Vec<(Option<u32>, Item)>,
}

impl Record for Hoard {
    const KIND: &'static str = "hoard";
    const EAGER: bool = false;

    fn key(&self) -> String {
        self.key.clone()
    }
}

/// The clicks whose windows have yet to open. A player has at most one, and no window meanwhile,
/// so that nothing can be taken from a hoard after it was read.
#[derive(Debug, Default)]
pub(in crate::loot) struct Visits(BTreeMap<PlayerId, Visit>);

#[derive(Debug)]
struct Visit {
    vessel: Vessel,
    fetch: TaskId,
    /// Of the roll that is being drawn.
    number: u32,
}

pub(super) fn open(engine: &mut Engine, player: PlayerId, vessel: Vessel) {
    if engine.loot.vessels.visits.0.contains_key(&player) {
        return;
    }
    if let Some(screen) = engine.screens.of(player) {
        screen::close(engine, player, screen);
    }
    let fetch = engine.cx.fetch::<Hoard>(key(&vessel, player));
    engine.loot.vessels.visits.0.insert(player, Visit { vessel, fetch, number: 0 });
}

pub(in crate::loot) fn fetched(engine: &mut Engine, fetched: &RecordsFetched) {
    let Engine { cx, anchors, fights, loot, .. } = engine;
    let visits = &mut loot.vessels.visits.0;
    let Some((player, visit)) = visits.extract_if(.., |_, it| it.fetch == fetched.task).next()
    else {
        return;
    };
    let (vessel, anchor) = (&visit.vessel, &anchors[visit.vessel.anchor]);
    let hoard = match fetched.read::<Hoard>() {
        Ok(mut hoards) => hoards.pop(),
        Err(cause) => {
            cx.warn(format!("A container of ruin {} stays shut: {cause}.", anchor.id));
            return cx.notify(player, cx.text(Key::VesselStuck, &[]));
        }
    };
    match (hoard, fights.admits(cx, anchor, player)) {
        (Some(hoard), admitted) if admitted.is_err() || !hoard.is_stale(cx, vessel) => {
            show(engine, player, vessel, hoard)
        }
        (None, Err(refusal)) => cx.notify(player, refusal),
        (old, _) => {
            let number = old.map_or(0, |hoard| hoard.number) + 1;
            let draw = Draw {
                player,
                anchor: Some(anchor.id),
                table: vessel.table.clone(),
                terms: Terms::SCALED,
                seed: hoard_seed(cx, vessel, player, number),
                reason: Reason::Own,
            };
            loot.draws.begin(cx, anchors, draw);
            visits.insert(player, Visit { number, ..visit });
        }
    }
}

pub(in crate::loot) fn drawn(engine: &mut Engine, drawn: &Drawn) {
    let (cx, player) = (&mut engine.cx, drawn.player);
    let Some(Visit { vessel, number, .. }) = engine.loot.vessels.visits.0.remove(&player) else {
        return;
    };
    // Nothing is stored, so a player who lacks the growth for every entry can come back.
    let Some(items) = drawn.items.as_ref().filter(|_| engine.anchors[vessel.anchor].stands())
    else {
        return cx.notify(player, cx.text(Key::VesselNothing, &[]));
    };
    let stacks = stacks(cx, items).into_iter().map(|item| (None, item)).collect();
    let hoard =
        Hoard { key: key(&vessel, player), round: vessel.round, rolled_at: cx.now, number, stacks };
    cx.put(&hoard);
    show(engine, player, &vessel, hoard);
}

pub(super) fn inherit(cx: &mut Context, anchor: &Anchor, roll: Roll) {
    let key = key_of(anchor.id, &position_key(roll.pos), roll.player);
    let stacks = stacks(cx, &roll.left).into_iter().map(|item| (None, item)).collect();
    cx.put(&Hoard { key, round: anchor.round, rolled_at: roll.at, number: 1, stacks });
}

pub(super) fn anchor_recycled(cx: &mut Context, anchor: AnchorId) {
    cx.forget_all::<Hoard>(format!("{anchor}/"));
}

fn show(engine: &mut Engine, player: PlayerId, vessel: &Vessel, hoard: Hoard) {
    let cx = &mut engine.cx;
    let place = cx.server.player(player).map(|it| it.state.place);
    if place.is_some_and(|it| {
        it.world == vessel.place.world && it.pos.distance(vessel.place.pos) <= REACH_BLOCKS
    }) {
        let seed = hoard_seed(cx, vessel, player, hoard.number).with_text("slots");
        let window = Window::new(cx, &engine.anchors[vessel.anchor], hoard, seed);
        cx.sound(player, "minecraft:block.chest.open");
        screen::open(engine, player, window);
    }
}

impl Hoard {
    fn is_stale(&self, cx: &Context, vessel: &Vessel) -> bool {
        let age = cx.now.since(self.rolled_at);
        self.round < vessel.round
            || cx.content.vessel.refresh.is_some_and(|cooldown| age >= cooldown)
    }
}

fn hoard_seed(cx: &Context, vessel: &Vessel, player: PlayerId, number: u32) -> Seed {
    seed(cx, "vessel", vessel.anchor, player, number).with_text(&vessel.name())
}

fn key(vessel: &Vessel, player: PlayerId) -> String {
    key_of(vessel.anchor, &vessel.name(), player)
}

/// The player comes last: their id has one length, so no key is the start of another.
fn key_of(anchor: AnchorId, vessel: &str, player: PlayerId) -> String {
    format!("{anchor}/{vessel}/{player}")
}
