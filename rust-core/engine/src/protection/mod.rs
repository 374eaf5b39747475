//! What may change inside an anchor's box.

mod names;

use quarry_protocol::{Actor, BlockPos, Click, Place, Route, Verdict, WorldId};

use crate::build::{Builder, Plot};
use crate::context::Context;
use crate::loot::{Chests, Loot};
use crate::mechanism::Mechanisms;
use crate::text::{self, Key};
use crate::{Anchor, adoption, permission};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Protection<'a> {
    pub chests: Chests<'a>,
    pub loot: &'a Loot,
    pub builder: &'a Builder,
    pub mechanisms: &'a Mechanisms,
}

impl Protection<'_> {
    pub fn change(
        self,
        cx: &mut Context,
        (world, blocks): (WorldId, &[BlockPos]),
        route: &Route,
        actor: Option<&Actor>,
    ) -> Verdict {
        let is_trigger = |pos: &BlockPos| {
            let anchor = self.chests.anchors.at(Place { world, pos: *pos });
            anchor.is_some_and(|anchor| self.mechanisms.may_break(cx, anchor, *pos))
        };
        let breaks_trigger = *route == Route::Break && blocks.first().is_some_and(is_trigger);
        let mut reason = None;
        let mut indices = Vec::new();
        for (index, pos) in blocks.iter().enumerate() {
            let refusal = self.refusal(cx, (Place { world, pos: *pos }, index > 0), route, actor);
            if let Some(refusal) =
                refusal.filter(|it| !(breaks_trigger && *it == Key::ProtectionLocked))
            {
                reason = Some(refusal);
                indices.push(index as u32);
            }
        }
        let Some(reason) = reason else { return Verdict::Allow };
        // Walking over farmland is no attempt at anything.
        if !matches!(route, Route::Step { .. }) {
            notify(cx, actor, reason);
        }
        Verdict::DenyBlocks { indices }
    }

    /// Doors, levers and workbenches can be used in a locked ruin; what a click alters cannot.
    pub fn click(self, cx: &mut Context, actor: &Actor, click: &Click) -> Verdict {
        let anchor = self.chests.anchors.at(click.place);
        let alters =
            names::is_altered_by_a_click(text::block_name(&click.block), click.item.as_deref());
        match anchor
            .filter(|_| alters)
            .and_then(|anchor| self.lock(cx, (anchor, click.place), Some(actor)))
        {
            Some(reason) => {
                notify(cx, Some(actor), reason);
                Verdict::Deny
            }
            None => Verdict::Allow,
        }
    }

    fn refusal(
        self,
        cx: &Context,
        (place, is_other_half): (Place, bool),
        route: &Route,
        actor: Option<&Actor>,
    ) -> Option<Key> {
        let anchor = self.chests.anchors.at(place)?;
        let is_trap = match route {
            Route::Step { block } => names::is_trigger(block),
            // What is shot after a snapshot would come back with the restore.
            Route::Dispense { item } => {
                !anchor.land.under_work() && names::is_harmless_missile(item)
            }
            _ => false,
        };
        self.lock(cx, (anchor, place), actor)
            .filter(|_| !is_trap)
            .or_else(|| {
                let builds = matches!(route, Route::Place { .. } | Route::Bucket);
                let is_banned = builds && !adoption::is_adoptable(cx, anchor) && !may_bypass(actor);
                is_banned.then_some(Key::ProtectionNoBuilding)
            })
            .or_else(|| self.chest_refusal(cx, (place, is_other_half), route, actor))
    }

    /// Blueprint chests are guarded in a ruin that is not locked, too.
    fn chest_refusal(
        self,
        cx: &Context,
        (place, is_other_half): (Place, bool),
        route: &Route,
        actor: Option<&Actor>,
    ) -> Option<Key> {
        let is_chest = || self.loot.is_chest(cx, self.chests, place);
        match route {
            // Nobody could take out what went in.
            Route::Open | Route::Transfer => is_chest().then_some(Key::ChestEmpty),
            Route::Place { block } if is_other_half && text::is_any(block, &["chest"]) => {
                is_chest().then_some(Key::ProtectionChestBeside)
            }
            Route::Break | Route::Explosion | Route::Entity if is_bound(cx, actor) => {
                let player = actor.and_then(|actor| actor.player);
                self.loot
                    .is_awaited(cx, self.chests, place, player)
                    .then_some(Key::ProtectionChestAwaited)
            }
            _ => None,
        }
    }

    /// A job's lock holds for everyone: a change between its snapshot and its write would be lost.
    /// So would one in a chunk that is about to be mended.
    fn lock(
        self,
        cx: &Context,
        (anchor, place): (&Anchor, Place),
        actor: Option<&Actor>,
    ) -> Option<Key> {
        if anchor.land.under_work() || self.builder.has_work(Plot::Anchor(anchor.id), place.chunk())
        {
            return Some(Key::ProtectionUnderWork);
        }
        (anchor.is_contested() && is_bound(cx, actor)).then_some(Key::ProtectionLocked)
    }
}

fn is_bound(cx: &Context, actor: Option<&Actor>) -> bool {
    cx.content.config.protection && !may_bypass(actor)
}

fn may_bypass(actor: Option<&Actor>) -> bool {
    actor.is_some_and(|actor| permission::has(actor, permission::BYPASS))
}

fn notify(cx: &mut Context, actor: Option<&Actor>, reason: Key) {
    if let Some(player) = actor.and_then(|actor| actor.player) {
        cx.notify(player, cx.text(reason, &[]));
    }
}
