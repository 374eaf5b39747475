//! Who has earned a blueprint chest, and whom it has paid.

use quarry_content::{Goal, Template, Unlock};
use quarry_protocol::{AnchorState, Place, PlayerId};

use super::{Chests, Found};
use crate::context::Context;
use crate::entry::Unmet;
use crate::fight::{self, Fights};
use crate::loot::draw::Reason;
use crate::loot::{Claim, Loot, Subject};
use crate::text::Key;

impl Loot {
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
                let earned = self.earned_round(cx, chests.fights, player, found);
                earned.is_ok_and(|round| !self.has_paid(player, found, round))
            })
        })
    }

    /// The last round in which the player earned this chest, or why they have not. It stays open
    /// when the ruin re-arms.
    pub(super) fn earned_round(
        &self,
        cx: &Context,
        fights: &Fights,
        player: PlayerId,
        found: &Found<'_>,
    ) -> Result<u32, String> {
        let anchor = found.anchor;
        let now = match found.chest().unlock {
            _ if found.is_unlocked() && found.is_free() => fights.admits(cx, anchor, player),
            _ if found.is_unlocked() => fights.qualifies(cx, anchor, player),
            Unlock::Stage(stage) if is_a_stage(&found.template, stage) => {
                Err(cx.text(Key::ChestNeedsStage, &[("stage", &stage)]))
            }
            Unlock::Stage(_) | Unlock::Cleared => Err(cx.text(Key::ChestNeedsClear, &[])),
        };
        let fought = Claim { anchor: anchor.id, subject: Subject::Fought, player: Some(player) };
        let round =
            now.map(|()| anchor.round).or_else(|refusal| self.round_of(&fought).ok_or(refusal))?;
        match found.places() {
            Some(places) if self.others_paid(player, found, round) >= places as usize => {
                Err(Unmet::Outranked(places).text(cx))
            }
            _ => Ok(round),
        }
    }

    /// With those whose loot is still being drawn.
    fn others_paid(&self, player: PlayerId, found: &Found<'_>, round: u32) -> usize {
        let own = found.payout(player);
        let paid = self.claims.get(&own.anchor).into_iter().flatten();
        let drawn = self.draws.reasons().filter_map(|reason| match reason {
            Reason::Chest(opened) => Some((&opened.claim, &opened.round)),
            _ => None,
        });
        let is_here = |claim: &Claim| claim.anchor == own.anchor && claim.subject == own.subject;
        paid.chain(drawn)
            .filter(|(claim, of)| **of == round && is_here(claim) && **claim != own)
            .count()
    }

    pub(super) fn has_paid(&self, player: PlayerId, found: &Found<'_>, earned: u32) -> bool {
        let each_round = found.template.repeat_rewards || !found.chest().per_player_once;
        self.round_of(&found.payout(player)).is_some_and(|paid| !each_round || paid >= earned)
    }
}

impl Found<'_> {
    fn is_unlocked(&self) -> bool {
        match self.chest().unlock {
            Unlock::Cleared => self.anchor.state == AnchorState::Cleared || self.is_free(),
            Unlock::Stage(stage) => self.anchor.effective_stage() >= stage,
        }
    }

    /// How many it pays in a round. The ranking alone cannot cap that, as it changes until the clear.
    fn places(&self) -> Option<u32> {
        let is_staged = matches!(self.chest().unlock, Unlock::Stage(_)) && !self.is_free();
        self.template.entry.max_players.filter(|_| is_staged)
    }

    /// It is open from the start, so no fight can be asked for it.
    fn is_free(&self) -> bool {
        match self.chest().unlock {
            Unlock::Cleared => self.template.blueprint.goal == Goal::Explore,
            Unlock::Stage(stage) => stage <= fight::first_stage(&self.template),
        }
    }
}

fn is_a_stage(template: &Template, number: u32) -> bool {
    matches!(&template.blueprint.goal, Goal::Stages(stages) if stages.iter().any(|it| it.number >= number))
}
