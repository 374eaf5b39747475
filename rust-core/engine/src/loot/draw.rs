//! A whole roll, which asks the server as it goes: for placeholders, for the vanilla table, and
//! whether another plugin objects.
//!
//! None of it is stored. Nothing is claimed until [`Drawn`], and the seed gives the same draw again.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use quarry_content::LootTable;
use quarry_protocol::{Action, AnchorId, Event, Item, Place, PlayerId, Proposal, TaskId};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::answers::Answers;
use super::chest::Opened;
use super::roll::Odds;
use super::vessel::Vessel;
use super::{Terms, growth, realise};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::random::Seed;

#[derive(Debug)]
pub(super) struct Draw {
    pub player: PlayerId,
    pub anchor: Option<AnchorId>,
    pub table: Arc<LootTable>,
    pub terms: Terms,
    pub seed: Seed,
    pub reason: Reason,
}

#[derive(Debug)]
pub(super) enum Reason {
    Chest(Opened),
    /// With the record's key.
    Debt(String),
    /// One pick, with the record's key.
    Spin(String),
    /// The player's own roll of a container.
    Own,
    /// A container for everyone, so the opener's growth plays no part.
    Shared(Vessel),
}

/// The fact that ends each draw.
#[derive(Debug)]
pub(super) struct Drawn {
    pub player: PlayerId,
    pub reason: Reason,
    /// Empty for a blank, and when a plugin objected. `None` when nothing was decided: the table
    /// has nothing for this player now, or they left before their placeholders were answered.
    pub items: Option<Vec<Item>>,
    /// What a spin could have given.
    pub reel: Vec<Item>,
}

#[derive(Debug, Default)]
pub(super) struct Draws {
    waiting: BTreeMap<TaskId, Pending>,
    /// What has been logged since the last reload.
    warnings: BTreeSet<String>,
}

#[derive(Debug)]
struct Pending {
    draw: Draw,
    place: Place,
    growth: u32,
    answers: Answers,
    items: Vec<Item>,
    reel: Vec<Item>,
}

impl Draws {
    pub fn has(&self, is_it: impl Fn(&Reason) -> bool) -> bool {
        self.reasons().any(is_it)
    }

    pub fn reasons(&self) -> impl Iterator<Item = &Reason> {
        self.waiting.values().map(|pending| &pending.draw.reason)
    }

    pub fn begin(&mut self, cx: &mut Context, anchors: &Anchors, draw: Draw) {
        let player = draw.player;
        let Some(place) = cx.server.player(player).map(|it| it.state.place) else {
            return undecided(cx, draw);
        };
        let placeholders: Vec<_> =
            draw.table.foreign_placeholders().into_iter().map(str::to_owned).collect();
        let (growth, answers) = (growth(cx, player), Answers::of(cx, player));
        let pending = Pending { draw, place, growth, answers, items: Vec::new(), reel: Vec::new() };
        if placeholders.is_empty() {
            return self.roll_vanilla(cx, anchors, pending);
        }
        self.ask(cx, pending, |task| Action::Consult { task, player, placeholders });
    }

    pub fn answered(&mut self, cx: &mut Context, anchors: &Anchors, event: &Event) {
        let (Event::Consulted { task, .. }
        | Event::TableRolled { task, .. }
        | Event::Decided { task, .. }) = event
        else {
            return;
        };
        let Some(pending) = self.waiting.remove(task) else { return };
        match event {
            Event::Consulted { values, .. } => self.consulted(cx, anchors, pending, values),
            Event::TableRolled { items, .. } => {
                if let (None, Some(key)) = (items, &pending.draw.table.vanilla) {
                    let table = &pending.draw.table.id;
                    self.warn(cx, format!("The loot table {table} goes without {key}, which the server cannot roll. Check its `vanilla`."));
                }
                self.propose(cx, anchors, pending, items.as_deref().unwrap_or_default());
            }
            _ => {
                let Pending { draw: Draw { player, reason, .. }, items, reel, .. } = pending;
                let is_allowed = matches!(event, Event::Decided { allowed: true, .. });
                let items = Some(if is_allowed { items } else { Vec::new() });
                cx.publish(Drawn { player, reason, items, reel });
            }
        }
    }

    pub fn content_changed(&mut self) {
        self.warnings.clear();
    }

    pub fn warn(&mut self, cx: &mut Context, warning: String) {
        if self.warnings.insert(warning.clone()) {
            cx.warn(warning);
        }
    }

    fn consulted(
        &mut self,
        cx: &mut Context,
        anchors: &Anchors,
        mut pending: Pending,
        values: &[Option<String>],
    ) {
        if cx.server.player(pending.draw.player).is_none() {
            return undecided(cx, pending.draw);
        }
        let table = &pending.draw.table;
        for (placeholder, value) in table.foreign_placeholders().into_iter().zip(values) {
            match value {
                Some(value) => _ = pending.answers.foreign.insert(placeholder.to_owned(), value.clone()),
                None => self.warn(cx, format!(
                    "Nothing answers {placeholder}, so a group of the loot table {} is left out. It needs PlaceholderAPI and that placeholder's expansion.", table.id
                )),
            }
        }
        self.roll_vanilla(cx, anchors, pending);
    }

    fn roll_vanilla(&mut self, cx: &mut Context, anchors: &Anchors, pending: Pending) {
        // A spin picks one entry, and turns to the vanilla table only when it has none.
        let is_needed = !pending.is_spin() || pending.odds().reel().is_empty();
        let Some(table) = pending.draw.table.vanilla.clone().filter(|_| is_needed) else {
            return self.propose(cx, anchors, pending, &[]);
        };
        let seed = pending.draw.seed.with_text("vanilla").generator().random();
        let place = pending.place;
        self.ask(cx, pending, |task| Action::RollTable { task, table, place, seed });
    }

    fn propose(&mut self, cx: &mut Context, anchors: &Anchors, pending: Pending, vanilla: &[Item]) {
        let Some((items, reel)) = pending.roll(vanilla) else { return undecided(cx, pending.draw) };
        let [items, reel] = [items, reel]
            .map(|items| items.into_iter().filter_map(|it| realise(cx, it)).collect::<Vec<_>>());
        let Draw { player, anchor, ref table, .. } = pending.draw;
        let anchor =
            anchor.and_then(|id| anchors.get(id)).map(|it| it.info(cx.content.config.protection));
        let proposal =
            Proposal::Loot { player, anchor, table: table.id.clone(), items: items.clone() };
        self.ask(cx, Pending { items, reel, ..pending }, |task| Action::Propose { task, proposal });
    }

    fn ask(&mut self, cx: &mut Context, pending: Pending, action: impl FnOnce(TaskId) -> Action) {
        let task = cx.new_task();
        cx.act(action(task));
        self.waiting.insert(task, pending);
    }
}

impl Pending {
    const fn is_spin(&self) -> bool {
        matches!(self.draw.reason, Reason::Spin(_))
    }

    fn odds(&self) -> Odds<'_> {
        let Draw { table, terms, reason, .. } = &self.draw;
        let growth = (!matches!(reason, Reason::Shared(_))).then_some(self.growth);
        Odds { table, terms: *terms, growth, answers: &self.answers }
    }

    /// The items, and a spin's reel. `None` if there was nothing to pick from.
    fn roll(&self, vanilla: &[Item]) -> Option<(Vec<Item>, Vec<Item>)> {
        let (odds, mut rng) = (self.odds(), self.draw.seed.generator());
        let entries = odds.reel();
        if entries.is_empty() && vanilla.is_empty() {
            return None;
        }
        if !self.is_spin() {
            return Some(([vanilla, &odds.roll(&mut rng)].concat(), Vec::new()));
        }
        let prize = odds.pick(&entries, &mut rng).or_else(|| vanilla.choose(&mut rng).cloned());
        let reel = entries.iter().filter(|entry| entry.can_pay()).map(|entry| &entry.item);
        Some((Vec::from_iter(prize), reel.chain(vanilla).cloned().collect()))
    }
}

fn undecided(cx: &mut Context, Draw { player, reason, .. }: Draw) {
    cx.publish(Drawn { player, reason, items: None, reel: Vec::new() });
}
