//! Blueprint chests. Their loot goes straight to the player, and never lies in the block.

use std::sync::Arc;

use quarry_content::{Chest, Goal, Template, Unlock};
use quarry_protocol::{AnchorState, BlockPos, Click, Place, PlayerId, Verdict};

use super::{Claim, Loot, Subject, growth, roll, seed};
use crate::anchor::Anchors;
use crate::context::Context;
use crate::fight::{self, Fights};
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

    fn is_unlocked(&self) -> bool {
        match self.chest().unlock {
            Unlock::Cleared => self.anchor.state == AnchorState::Cleared || self.is_free(),
            Unlock::Stage(stage) => self.anchor.effective_stage() >= stage,
        }
    }

    /// It is open from the start, so no fight can be asked for it.
    fn is_free(&self) -> bool {
        match self.chest().unlock {
            Unlock::Cleared => self.template.blueprint.goal == Goal::Explore,
            Unlock::Stage(stage) => stage <= fight::first_stage(&self.template),
        }
    }
}

impl Loot {
    /// `None` when the click is not on a blueprint chest.
    pub fn click(
        &mut self,
        cx: &mut Context,
        (chests, grants): (Chests<'_>, &mut Grants),
        player: PlayerId,
        click: &Click,
    ) -> Option<Verdict> {
        let other_half = other_half(click).map(|pos| Place { pos, ..click.place });
        let halves = [Some(click.place), other_half].into_iter().flatten();
        let found: Vec<_> = halves.flat_map(|place| self.find(cx, chests, place)).collect();
        if found.is_empty() || click.bypasses_block {
            return None;
        }
        let spectator = cx.server.player(player).is_none_or(|it| it.state.spectator);
        if click.main_hand && !spectator {
            let outcomes =
                found.iter().map(|it| self.open(cx, (chests.fights, grants), player, it));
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
        (fights, grants): (&Fights, &mut Grants),
        player: PlayerId,
        found: &Found<'_>,
    ) -> Result<(), String> {
        let chest = found.chest();
        let round = self.earned_round(fights, player, found).ok_or_else(|| match chest.unlock {
            _ if found.is_unlocked() => cx.text(Key::ChestNotEarned, &[]),
            Unlock::Stage(stage) if is_a_stage(&found.template, stage) => {
                cx.text(Key::ChestNeedsStage, &[("stage", &stage)])
            }
            Unlock::Stage(_) | Unlock::Cleared => cx.text(Key::ChestNeedsClear, &[]),
        })?;
        if self.has_paid(player, found, round) {
            return Err(cx.text(
                if chest.per_player_once { Key::ChestClaimed } else { Key::ChestTaken },
                &[],
            ));
        }
        let seed = seed(cx, "chest", found.anchor.id, player, round).with_text(&chest.id);
        let items = roll::roll(
            &chest.table,
            growth(cx, player),
            chest.growth_scaled,
            &mut seed.generator(),
        );
        // Nothing is claimed, so a player who lacks the growth for every entry can come back.
        if items.is_empty() {
            return Err(cx.text(Key::ChestEmpty, &[]));
        }
        self.record(cx, found.payout(player), round);
        grants.owe(cx, player, items, GrantStatus::Owed);
        cx.sound(player, "minecraft:block.chest.open");
        Ok(())
    }

    /// The last round in which the player earned this chest. It stays open when the ruin re-arms.
    fn earned_round(&self, fights: &Fights, player: PlayerId, found: &Found<'_>) -> Option<u32> {
        let anchor = found.anchor;
        if found.is_unlocked() && (found.is_free() || fights.progress(anchor.id).has_share(player))
        {
            return Some(anchor.round);
        }
        self.round_of(&Claim { anchor: anchor.id, subject: Subject::Fought, player: Some(player) })
    }

    fn has_paid(&self, player: PlayerId, found: &Found<'_>, earned: u32) -> bool {
        let each_round = found.template.repeat_rewards || !found.chest().per_player_once;
        self.round_of(&found.payout(player)).is_some_and(|paid| !each_round || paid >= earned)
    }

    pub fn is_chest(&self, cx: &Context, chests: Chests<'_>, place: Place) -> bool {
        !self.find(cx, chests, place).is_empty()
    }

    /// Whether someone who fought, other than `except`, has yet to be paid by a chest here.
    pub fn is_awaited(
        &self,
        cx: &Context,
        chests: Chests<'_>,
        place: Place,
        except: Option<PlayerId>,
    ) -> bool {
        self.find(cx, chests, place).iter().any(|found| {
            let shares = chests.fights.progress(found.anchor.id).shares.iter();
            let mut others =
                shares.map(|share| share.player).filter(|player| Some(*player) != except);
            others.any(|player| {
                let earned = self.earned_round(chests.fights, player, found);
                earned.is_some_and(|round| !self.has_paid(player, found, round))
            })
        })
    }

    /// A player's own chest in the same spot is an ordinary one.
    pub fn block_placed(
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

fn is_a_stage(template: &Template, number: u32) -> bool {
    matches!(&template.blueprint.goal, Goal::Stages(stages) if stages.iter().any(|it| it.number >= number))
}

/// The left half of a double chest has the other clockwise of its facing.
fn other_half(click: &Click) -> Option<BlockPos> {
    let side = match text::block_property(&click.block, "type")? {
        "left" => 1,
        "right" => -1,
        _ => return None,
    };
    let (x, z) = match text::block_property(&click.block, "facing")? {
        "north" => (1, 0),
        "east" => (0, 1),
        "south" => (-1, 0),
        "west" => (0, -1),
        _ => return None,
    };
    Some(click.place.pos.offset(x * side, 0, z * side))
}
