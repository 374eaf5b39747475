//! Which containers each build placed. The list is stored as the build is planned, since neither
//! the template, which may change, nor the world, where players build, can say so later.

use std::collections::{BTreeMap, BTreeSet};

use quarry_content::is_container;
use quarry_protocol::{AnchorId, BlockPos, Blocks, Place, TaskId};
use serde::{Deserialize, Serialize};

use super::position_key;
use crate::anchor::Anchors;
use crate::context::Context;
use crate::loot::chest::other_half;
use crate::record::{Record, RecordsFetched};
use crate::{Anchor, Land, text};

const SWEEP_PERIOD_TICKS: u64 = 1200;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Placed {
    anchor: AnchorId,
    pos: BlockPos,
    pub block: String,
    pub twin: Option<BlockPos>,
    /// It is shared, and the plugin that the ruin was migrated from has filled it.
    #[serde(default)]
    pub came_stocked: bool,
}

impl Placed {
    fn new(anchor: AnchorId, pos: BlockPos, state: &str) -> Self {
        let block = text::block_name(state).to_owned();
        Self { anchor, pos, block, twin: other_half(pos, state), came_stocked: false }
    }
}

impl Record for Placed {
    const KIND: &'static str = "container";
    const EAGER: bool = false;

    fn key(&self) -> String {
        key(self.anchor, self.pos)
    }
}

#[derive(Debug, Default)]
pub(in crate::loot) struct Register {
    /// For the anchors in loaded chunks.
    lists: BTreeMap<AnchorId, List>,
    /// Those with a chunk that has loaded since the last tick.
    loaded: Vec<AnchorId>,
}

#[derive(Debug)]
enum List {
    /// The ruin has no vessels, until a reload gives it some.
    Unasked,
    Fetching(TaskId),
    Known(BTreeMap<BlockPos, Placed>),
}

/// For the blocks that a build will write in one chunk.
pub(crate) fn note_containers(cx: &mut Context, anchor: AnchorId, blocks: &Blocks) {
    containers(blocks).for_each(|(pos, state)| cx.put(&Placed::new(anchor, pos, state)));
}

/// Each with its state.
pub(crate) fn containers(blocks: &Blocks) -> impl Iterator<Item = (BlockPos, &str)> {
    let holds: Vec<_> =
        blocks.palette.iter().map(|it| is_container(text::block_name(it))).collect();
    let cells = if holds.contains(&true) { &blocks.cells[..] } else { &[] };
    cells.iter().enumerate().filter_map(move |(cell, value)| {
        let index = (*value as usize).checked_sub(1).filter(|index| holds[*index])?;
        Some((blocks.bounds.pos_at(cell), blocks.palette[index].as_str()))
    })
}

/// One that was stocked and is not among `containers` is in a room whose place nobody recorded.
pub(super) fn inherit(
    cx: &mut Context,
    anchor: AnchorId,
    (containers, stocked): (&[(BlockPos, String)], &BTreeSet<BlockPos>),
) {
    let known = containers.iter().map(|(pos, state)| (*pos, state.as_str()));
    let unknown = stocked.iter().filter(|pos| !containers.iter().any(|(it, _)| it == *pos));
    for (pos, state) in known.chain(unknown.map(|pos| (*pos, "minecraft:chest"))) {
        let placed = Placed::new(anchor, pos, state);
        let came_stocked = placed.twin.iter().chain([&pos]).any(|half| stocked.contains(half));
        cx.put(&Placed { came_stocked, ..placed });
    }
}

pub(super) fn has_vessels(cx: &Context, anchor: &Anchor) -> bool {
    let loot = cx.content.template(&anchor.template).map(|template| &template.loot);
    cx.content.vessel.enabled && loot.is_some_and(|it| it.table.is_some() || !it.tables.is_empty())
}

impl Register {
    pub(super) fn of(&self, anchor: AnchorId) -> Option<&BTreeMap<BlockPos, Placed>> {
        match self.lists.get(&anchor)? {
            List::Known(containers) => Some(containers),
            List::Unasked | List::Fetching(_) => None,
        }
    }

    pub fn came_into_sight(&mut self, anchors: Vec<AnchorId>) {
        self.loaded.extend(anchors);
    }

    pub fn tick(&mut self, cx: &mut Context, anchors: &Anchors) {
        for id in std::mem::take(&mut self.loaded) {
            self.want(cx, &anchors[id]);
        }
        if cx.tick.is_multiple_of(SWEEP_PERIOD_TICKS) {
            self.lists
                .retain(|id, _| anchors[*id].chunks().any(|chunk| cx.server.is_loaded(chunk)));
        }
    }

    pub fn content_changed(&mut self, cx: &mut Context, anchors: &Anchors) {
        let ids: Vec<_> = self.lists.keys().copied().collect();
        ids.into_iter().for_each(|id| self.want(cx, &anchors[id]));
    }

    pub fn want(&mut self, cx: &mut Context, anchor: &Anchor) {
        let list = self.lists.entry(anchor.id).or_insert(List::Unasked);
        if matches!(list, List::Unasked) && anchor.land == Land::Built && has_vessels(cx, anchor) {
            *list = fetch(cx, anchor.id);
        }
    }

    pub fn fetched(&mut self, cx: &mut Context, fetched: &RecordsFetched) {
        let is_it = |list: &List| matches!(list, List::Fetching(task) if *task == fetched.task);
        let Some((id, list)) = self.lists.iter_mut().find(|(_, list)| is_it(list)) else { return };
        let containers = fetched.read::<Placed>().unwrap_or_else(|cause| {
            cx.warn(format!("The containers of ruin {id} give no loot: {cause}."));
            Vec::new()
        });
        *list = List::Known(containers.into_iter().map(|it| (it.pos, it)).collect());
    }

    /// A container of a migrated ruin that no list could name, as it is in a room or a variant.
    pub(super) fn admit(&mut self, cx: &mut Context, anchor: AnchorId, pos: BlockPos, state: &str) {
        let Some(List::Known(containers)) = self.lists.get_mut(&anchor) else { return };
        if !containers.contains_key(&pos) {
            let mut placed = Placed::new(anchor, pos, state);
            let twin = placed.twin.and_then(|twin| containers.get(&twin));
            placed.came_stocked = twin.is_some_and(|twin| twin.came_stocked);
            cx.put(&placed);
            containers.insert(pos, placed);
        }
    }

    /// A player has broken a container, or placed one where a blast took ours.
    pub fn container_changed(&mut self, cx: &mut Context, anchors: &Anchors, place: Place) {
        let Some(id) = anchors.at(place).map(|anchor| anchor.id) else { return };
        cx.forget::<Placed>(key(id, place.pos));
        match self.lists.get_mut(&id) {
            Some(List::Known(containers)) => _ = containers.remove(&place.pos),
            // The answer that is on its way still has this one.
            Some(list @ List::Fetching(_)) => *list = fetch(cx, id),
            Some(List::Unasked) | None => {}
        }
    }

    pub(super) fn anchor_recycled(&mut self, cx: &mut Context, anchor: AnchorId) {
        self.lists.remove(&anchor);
        cx.forget_all::<Placed>(format!("{anchor}/"));
    }
}

fn fetch(cx: &mut Context, anchor: AnchorId) -> List {
    List::Fetching(cx.fetch::<Placed>(format!("{anchor}/")))
}

fn key(anchor: AnchorId, pos: BlockPos) -> String {
    format!("{anchor}/{}", position_key(pos))
}
