//! Blueprint chests. Their loot goes straight to the player, and never lies in the block.

mod earning;

use std::sync::Arc;

use quarry_content::{Chest, Template};
use quarry_protocol::{BlockPos, Click, Place, PlayerId, Verdict};

use super::draw::{Draw, Drawn, Reason};
use super::{Claim, Loot, Subject, Terms, seed};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::entry::ChestPaid;
use crate::fight::Fights;
use crate::grant::Grants;
use crate::text::{self, Key};
use crate::{Anchor, GrantStatus, Land};

/// What the rules for chests read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chests<'a> {
    pub anchors: &'a Anchors,
    pub fights: &'a Fights,
}

/// One blueprint chest in the world.
#[derive(Debug)]
struct Found<'a> {
    anchor: &'a Anchor,
    template: Arc<Template>,
    index: usize,
}

impl Found<'_> {
    fn chest(&self) -> &Chest {
        &self.template.blueprint.chests[self.index]
    }

    fn payout(&self, player: PlayerId) -> Claim {
        let (chest, anchor) = (self.chest(), self.anchor.id);
        let player = chest.per_player_once.then_some(player);
        Claim { anchor, subject: Subject::Chest(chest.id.clone()), player }
    }

    fn replacement(&self) -> Claim {
        Claim {
            anchor: self.anchor.id,
            subject: Subject::Replaced(self.chest().id.clone()),
            player: None,
        }
    }
}

/// A blueprint chest that a player has opened, while its loot is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Opened {
    claim: Claim,
    round: u32,
}

impl Loot {
    /// `None` when the click is not on a blueprint chest.
    pub(super) fn click_chest(
        &mut self,
        cx: &mut Context,
        chests: Chests<'_>,
        player: PlayerId,
        click: &Click,
    ) -> Option<Verdict> {
        let other_half =
            other_half(click.place.pos, &click.block).map(|pos| Place { pos, ..click.place });
        let halves = [Some(click.place), other_half].into_iter().flatten();
        let found: Vec<_> = halves.flat_map(|place| self.find(cx, chests, place)).collect();
        if found.is_empty() {
            return None;
        }
        if can_open(cx, player, click) {
            let outcomes = found.iter().map(|it| self.open(cx, chests, player, it));
            // Of two halves, one that pays speaks for both.
            if let Some(Err(refusal)) = outcomes.min_by_key(Result::is_err) {
                cx.notify(player, refusal);
            }
        }
        Some(Verdict::Deny)
    }

    fn open(
        &mut self,
        cx: &mut Context,
        chests: Chests<'_>,
        player: PlayerId,
        found: &Found<'_>,
    ) -> Result<(), String> {
        let (chest, anchor) = (found.chest(), found.anchor.id);
        let (claim, round) =
            (found.payout(player), self.earned_round(cx, chests.fights, player, found)?);
        let is_drawn =
            self.draws.has(|reason| matches!(reason, Reason::Chest(it) if it.claim == claim));
        if is_drawn || self.has_paid(player, found, round) {
            let key = if chest.per_player_once { Key::ChestClaimed } else { Key::ChestTaken };
            return Err(cx.text(key, &[]));
        }
        let draw = Draw {
            player,
            anchor: Some(anchor),
            table: Arc::clone(&chest.table),
            terms: Terms { growth_scaled: chest.growth_scaled, ..Terms::PLAIN },
            seed: seed(cx, "chest", anchor, player, round).with_text(&chest.id),
            reason: Reason::Chest(Opened { claim, round }),
        };
        self.draws.begin(cx, chests.anchors, draw);
        Ok(())
    }

    pub(super) fn chest_drawn(
        &mut self,
        cx: &mut Context,
        (anchors, grants): (&Anchors, &mut Grants),
        opened: &Opened,
        drawn: &Drawn,
    ) {
        let (player, anchor) = (drawn.player, opened.claim.anchor);
        // Nothing is claimed, so a player who lacks the growth for every entry can come back.
        let Some(items) = &drawn.items else {
            return cx.notify(player, cx.text(Key::ChestEmpty, &[]));
        };
        // The claims of a ruin that was removed meanwhile are gone for good.
        if anchors[anchor].stands() {
            self.record(cx, opened.claim.clone(), opened.round);
        }
        if items.is_empty() {
            return cx.notify(player, cx.text(Key::ChestEmpty, &[]));
        }
        grants.owe(cx, player, items.clone(), GrantStatus::Owed);
        cx.sound(player, "minecraft:block.chest.open");
        cx.publish(ChestPaid { anchor, player });
    }

    /// Whether the block pays loot that does not lie in it.
    pub fn is_chest(&self, cx: &Context, chests: Chests<'_>, place: Place) -> bool {
        !self.find(cx, chests, place).is_empty() || self.vessels.is_sealed(cx, chests, place)
    }

    /// A player's own chest in the same spot is an ordinary one.
    pub(super) fn block_placed(
        &mut self,
        cx: &mut Context,
        chests: Chests<'_>,
        place: Place,
        block: &str,
    ) {
        // A bucket emptied on a chest only waterlogs it.
        if text::vanilla(block) != "water" {
            for found in self.find(cx, chests, place) {
                self.record(cx, found.replacement(), found.anchor.round);
            }
        }
    }

    fn find<'a>(&self, cx: &Context, chests: Chests<'a>, place: Place) -> Vec<Found<'a>> {
        let anchor = chests.anchors.at(place).filter(|anchor| anchor.land == Land::Built);
        let Some((anchor, template)) =
            anchor.and_then(|it| Some((it, chests.fights.template(cx, it)?)))
        else {
            return Vec::new();
        };
        let pos = anchor.source_of(place.pos);
        let here =
            template.blueprint.chests.iter().enumerate().filter(|(_, chest)| chest.pos == pos);
        let found = here.map(|(index, _)| Found { anchor, template: Arc::clone(template), index });
        found.filter(|found| self.round_of(&found.replacement()).is_none()).collect()
    }
}

/// A click comes once for each hand.
pub(super) fn can_open(cx: &Context, player: PlayerId, click: &Click) -> bool {
    click.main_hand && cx.server.player(player).is_some_and(|it| !it.state.spectator)
}

/// The left half of a double chest has the other clockwise of its facing.
pub(super) fn other_half(pos: BlockPos, state: &str) -> Option<BlockPos> {
    let side = match text::block_property(state, "type")? {
        "left" => 1,
        "right" => -1,
        _ => return None,
    };
    let (x, z) = match text::block_property(state, "facing")? {
        "north" => (1, 0),
        "east" => (0, 1),
        "south" => (-1, 0),
        "west" => (0, -1),
        _ => return None,
    };
    Some(pos.offset(x * side, 0, z * side))
}
