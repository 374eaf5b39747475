//! Vessels: the containers that a build placed, where the template gives them a loot table.

mod own;
mod register;
mod shared;
mod window;

use std::collections::BTreeSet;
use std::sync::Arc;

use quarry_content::{LootTable, is_container};
use quarry_protocol::{Actor, AnchorId, BlockPos, Click, Item, Place, Verdict};

pub(super) use self::own::Visits;
pub(super) use self::own::{drawn as own_drawn, fetched as own_fetched};
use self::register::Register;
pub(crate) use self::register::{containers, note_containers};
use self::shared::Stocks;
use super::chest::can_open;
use super::{Chests, Roll};
use crate::anchor::Heritage;
use crate::context::Context;
use crate::{Anchor, Engine, Land, text};

#[derive(Debug, Default)]
pub(super) struct Vessels {
    pub register: Register,
    pub visits: Visits,
    pub stocks: Stocks,
}

#[derive(Clone, Debug)]
pub(super) struct Vessel {
    anchor: AnchorId,
    place: Place,
    block: String,
    /// The other half of a double chest, as it was built.
    twin: Option<BlockPos>,
    table: Arc<LootTable>,
    is_shared: bool,
    came_stocked: bool,
    /// It pays once in each: the anchor's round where rewards repeat, and otherwise always 1.
    round: u32,
}

enum Lookup {
    Found(Vessel),
    Plain,
    /// The ruin has vessels, and the store has yet to say where.
    Unknown,
}

impl Vessel {
    /// The same for both halves of a double chest.
    fn name(&self) -> String {
        let pos = self.place.pos;
        position_key(self.twin.map_or(pos, |twin| twin.min(pos)))
    }
}

impl Vessels {
    /// Whether nothing may go into the real container or join it, as nobody could take it out.
    pub fn is_sealed(&self, cx: &Context, chests: Chests<'_>, place: Place) -> bool {
        match self.find(cx, chests, place) {
            Lookup::Found(vessel) => {
                !vessel.is_shared || self.stocks.is_due(cx, chests.anchors, &vessel)
            }
            Lookup::Plain => false,
            Lookup::Unknown => true,
        }
    }

    pub fn inherit(
        &mut self,
        cx: &mut Context,
        anchor: &Anchor,
        containers: (&[(BlockPos, String)], &BTreeSet<BlockPos>),
        rolls: Vec<Roll>,
    ) {
        register::inherit(cx, anchor.id, containers);
        rolls.into_iter().for_each(|roll| own::inherit(cx, anchor, roll));
        if anchor.chunks().any(|chunk| cx.server.is_loaded(chunk)) {
            self.register.want(cx, anchor);
        }
    }

    pub fn anchor_recycled(&mut self, cx: &mut Context, anchor: AnchorId) {
        self.register.anchor_recycled(cx, anchor);
        own::anchor_recycled(cx, anchor);
    }

    fn find(&self, cx: &Context, chests: Chests<'_>, place: Place) -> Lookup {
        let anchor = chests.anchors.at(place).filter(|it| it.land == Land::Built && it.stands());
        let Some(anchor) = anchor.filter(|anchor| register::has_vessels(cx, anchor)) else {
            return Lookup::Plain;
        };
        let (Some(template), Some(containers)) =
            (chests.fights.template(cx, anchor), self.register.of(anchor.id))
        else {
            return Lookup::Unknown;
        };
        let Some(placed) = containers.get(&place.pos) else { return Lookup::Plain };
        let is_blueprint_chest =
            |pos| template.blueprint.chests.iter().any(|it| it.pos == anchor.source_of(pos));
        match template.loot.table_for(&placed.block) {
            Some(table)
                if !is_blueprint_chest(place.pos)
                    && !placed.twin.is_some_and(is_blueprint_chest) =>
            {
                Lookup::Found(Vessel {
                    anchor: anchor.id,
                    place,
                    block: placed.block.clone(),
                    twin: placed.twin,
                    table: Arc::clone(table),
                    is_shared: template.loot.shared,
                    came_stocked: placed.came_stocked,
                    round: if template.repeat_rewards { anchor.round } else { 1 },
                })
            }
            _ => Lookup::Plain,
        }
    }
}

/// `None` leaves the click to the lock, and then to the real container.
pub(super) fn click(engine: &mut Engine, actor: &Actor, click: &Click) -> Option<Verdict> {
    let player = actor.player.filter(|_| is_container(text::block_name(&click.block)))?;
    admit_if_uncharted(engine, click);
    let Engine { cx, anchors, fights, loot, .. } = &*engine;
    let opens = can_open(cx, player, click);
    match loot.vessels.find(cx, Chests { anchors, fights }, click.place) {
        Lookup::Plain => return None,
        Lookup::Found(vessel) if vessel.is_shared => {
            return opens.then(|| shared::open(engine, (actor, player), vessel))?;
        }
        Lookup::Found(vessel) if opens => own::open(engine, player, vessel),
        Lookup::Found(_) | Lookup::Unknown => {}
    }
    Some(Verdict::Deny)
}

/// QinhRuins took every container in a ruin's box for the ruin's, so none of them was a player's.
/// A dispenser can place a shulker box unseen.
fn admit_if_uncharted(Engine { cx, anchors, adoption, loot, .. }: &mut Engine, click: &Click) {
    let Click { place, block, .. } = click;
    if let Some(anchor) = anchors.at(*place).filter(|it| it.has(Heritage::Uncharted))
        && !adoption.has_placed(anchor.id, place.pos)
        && !text::is_any(text::block_name(block), &["shulker_box"])
    {
        loot.vessels.register.admit(cx, anchor.id, place.pos, block);
    }
}

/// As they fit in slots.
fn stacks(cx: &Context, items: &[Item]) -> Vec<Item> {
    let split = |item: &Item| {
        let (item, size) = (item.clone(), cx.server.stack_size(&item.id));
        let starts = (0..item.amount).step_by(size as usize);
        starts.map(move |start| Item { amount: size.min(item.amount - start), ..item.clone() })
    };
    items.iter().flat_map(split).collect()
}

/// It can be part of a stamp's owner.
fn position_key(BlockPos { x, y, z }: BlockPos) -> String {
    format!("{x}_{y}_{z}")
}
