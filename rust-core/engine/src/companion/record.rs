//! One spawner block as it is stored. Its claims are part of it, so none can outlive it.

use std::time::Duration;

use quarry_content::{CompanionRecipe, Companions};
use quarry_protocol::{BlockPos, Place, PlayerId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::context::Delay;
use crate::creature::Owner;
use crate::record::Record;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Block {
    pub id: u64,
    pub place: Place,
    /// Its name.
    pub block: String,
    /// Who placed it, and whose limit it counts toward.
    pub keeper: PlayerId,
    pub state: State,
    /// The delay of the recipe that it last met. One that never met any is not missed.
    pub respawn: Option<Duration>,
    /// When its companion was lost, and the delay from then.
    pub mourning: Option<(Timestamp, Duration)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum State {
    Dormant,
    Active {
        recipe: String,
        claims: Vec<BlockPos>,
    },
    /// Kept until its companion is gone, its delay has run and its chunk has come back from disk
    /// without it: a crash can undo the breaking, and building it anew must not cut the delay short.
    Broken,
}

impl Record for Block {
    const KIND: &'static str = "companion";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl Block {
    pub const fn owner(&self) -> Owner {
        Owner::Companion(self.id)
    }

    pub const fn is_active(&self) -> bool {
        matches!(self.state, State::Active { .. })
    }

    pub fn recipe_id(&self) -> Option<&str> {
        match &self.state {
            State::Active { recipe, .. } => Some(recipe),
            State::Dormant | State::Broken => None,
        }
    }

    pub fn recipe<'a>(&self, content: &'a Companions) -> Option<&'a CompanionRecipe> {
        content.recipe(self.recipe_id()?).filter(|recipe| recipe.block == self.block)
    }

    /// As far as any of its recipes reaches.
    pub fn reach(&self, content: &Companions) -> u32 {
        content.recipes_of(&self.block).map(|recipe| recipe.radius).max().unwrap_or(0)
    }

    pub fn claims(&self) -> impl Iterator<Item = Place> {
        let claims = if let State::Active { claims, .. } = &self.state { &claims[..] } else { &[] };
        claims.iter().map(|pos| Place { pos: *pos, ..self.place })
    }

    /// What is left of the delay, if anything.
    pub fn wait(&self, now: Timestamp) -> Option<Duration> {
        let (from, length) = self.mourning?;
        (!Delay { from, length }.is_over(now)).then(|| length.saturating_sub(now.since(from)))
    }
}
