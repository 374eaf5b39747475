//! What players had from a ruin under another plugin, so that it is not paid again.

use std::collections::BTreeSet;

use quarry_content::{Template, Unlock};
use quarry_protocol::{AnchorState, BlockPos, Item, PlayerId, Timestamp};

use super::{Claim, Loot, Subject};
use crate::Anchor;
use crate::context::Context;

#[derive(Debug, Default)]
pub(crate) struct Takings {
    /// Each with the id of a chest that has paid them.
    pub chests: Vec<(PlayerId, String)>,
    /// Those who have yet to spin for the clear.
    pub spins: BTreeSet<PlayerId>,
    pub rolls: Vec<Roll>,
    /// The shared containers that were filled. Of a double chest, the lower position.
    pub stocked: BTreeSet<BlockPos>,
}

/// A player's own roll of a container.
#[derive(Debug)]
pub(crate) struct Roll {
    pub player: PlayerId,
    /// Of a double chest, the lower position.
    pub pos: BlockPos,
    pub at: Timestamp,
    pub left: Vec<Item>,
}

impl Takings {
    /// About the number of rows that it becomes.
    pub fn weight(&self) -> usize {
        3 * (self.chests.len() + self.spins.len() + self.rolls.len()) + self.stocked.len()
    }
}

impl Loot {
    /// `containers` are the ruin's own, each with its state.
    pub fn inherit(
        &mut self,
        cx: &mut Context,
        (anchor, template): (&Anchor, &Template),
        containers: &[(BlockPos, String)],
        takings: Takings,
    ) {
        let claim = |subject, player| Claim { anchor: anchor.id, subject, player: Some(player) };
        // Nobody recorded who fought, but a chest behind a stage tells of it.
        let took_a_fight = |id: &str| {
            let mut chests = template.blueprint.chests.iter();
            anchor.state == AnchorState::Cleared
                && chests.any(|it| it.id == id && matches!(it.unlock, Unlock::Stage(2..)))
        };
        let mut fighters = takings.spins.clone();
        for (player, chest) in takings.chests {
            fighters.extend(took_a_fight(&chest).then_some(player));
            self.record(cx, claim(Subject::Chest(chest), player), anchor.round);
        }
        for player in fighters {
            self.record(cx, claim(Subject::Fought, player), anchor.round);
            self.record(cx, claim(Subject::ClearReward, player), anchor.round);
        }
        if let Some(table) = &template.clear_table {
            takings.spins.iter().for_each(|player| self.spins.earn(cx, *player, anchor, table));
        }
        self.vessels.inherit(cx, anchor, (containers, &takings.stocked), takings.rolls);
    }
}
