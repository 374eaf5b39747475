//! The take-only screen of a player's hoard. A stack leaves the hoard and enters the outbox in one
//! commit.

use quarry_protocol::{Actor, AnchorId, PlayerId};
use rand::seq::SliceRandom;

use super::own::Hoard;
use crate::context::{Audience, Context};
use crate::random::Seed;
use crate::screen::{Entry, Next, Screen, View};
use crate::text::{self, Key};
use crate::{Anchor, Engine, GrantStatus};

const ROW: u32 = 9;

#[derive(Debug)]
pub(super) struct Window {
    anchor: AnchorId,
    title: String,
    rows: u32,
    hoard: Hoard,
    seed: Seed,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Take {
    Slot(u32),
    All,
}

impl Window {
    pub fn new(cx: &Context, anchor: &Anchor, hoard: Hoard, seed: Seed) -> Self {
        let ruin = cx.content.template(&anchor.template).map(|it| text::plain(&it.display));
        let title = cx.text(Key::VesselTitle, &[("ruin", &ruin.unwrap_or_default())]);
        let mut window =
            Self { anchor: anchor.id, title, rows: cx.content.vessel.rows, hoard, seed };
        window.scatter();
        window
    }

    /// Gives the free slots to the stacks that have none, or one beyond the rows that there are now.
    fn scatter(&mut self) {
        let mut free = self.free_slots();
        free.shuffle(&mut self.seed.generator());
        for (slot, _) in &mut self.hoard.stacks {
            *slot = slot.filter(|slot| *slot < self.rows * ROW).or_else(|| free.pop());
        }
    }

    fn free_slots(&self) -> Vec<u32> {
        let is_taken = |slot| self.hoard.stacks.iter().any(|(taken, _)| *taken == Some(slot));
        (0..self.rows * ROW).filter(|slot| !is_taken(*slot)).collect()
    }
}

impl View for Window {
    type Choice = Take;

    fn draw(
        &self,
        Engine { cx, anchors, .. }: &Engine,
        viewer: Option<PlayerId>,
    ) -> Option<Screen<Take>> {
        let shown = self.hoard.stacks.iter().filter_map(|(slot, item)| {
            slot.map(|slot| Entry::of(item.clone()).at(slot).choosing(Take::Slot(slot)))
        });
        let mut screen = Screen::fixed(self.title.clone(), self.rows, shown.collect());
        if screen.entries.is_empty() {
            screen.text.push(cx.text(Key::VesselEmpty, &[]));
        }
        // A form closes with each click, which makes many of them slow.
        if cx.server.player(viewer?)?.bedrock
            && screen.entries.len() > 1
            && let Some(&slot) = self.free_slots().last()
        {
            let all = Entry::new("minecraft:hopper", cx.text(Key::VesselTakeAll, &[]), Vec::new());
            screen.entries.insert(0, all.at(slot).choosing(Take::All));
        }
        anchors[self.anchor].stands().then_some(screen)
    }

    fn choose(
        &mut self,
        Engine { cx, anchors, grants, .. }: &mut Engine,
        actor: &Actor,
        take: Take,
    ) -> Next {
        let Some(player) = actor.player.filter(|_| anchors[self.anchor].stands()) else {
            return Next::Close;
        };
        let room = cx.server.player(player).map_or(0, |it| it.pack.free_slots);
        if room == 0 {
            cx.tell(Audience::Player(player), Key::VesselNoRoom, &[]);
            return Next::Stay;
        }
        let taken = self.hoard.stacks.extract_if(.., |(slot, _)| match take {
            Take::Slot(chosen) => *slot == Some(chosen),
            Take::All => true,
        });
        let items = taken.take(room as usize).map(|(_, item)| item).collect();
        grants.owe(cx, player, items, GrantStatus::Owed);
        if self.hoard.stacks.iter().all(|(slot, _)| slot.is_none()) {
            self.scatter();
        }
        cx.put(&self.hoard);
        Next::Stay
    }
}
