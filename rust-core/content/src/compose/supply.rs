//! The most mobs that a ruin can have, for checking its goal at load.

use std::collections::BTreeMap;

use super::{Base, Recipe, Setting, Slot};
use crate::SpawnPoint;

/// A builder can only be asked by building.
const BUILDER_SAMPLES: u64 = 8;

/// Counts by stage and mob.
#[derive(Clone, Debug, Default)]
pub(crate) struct Supply(BTreeMap<(u32, String), u32>);

impl Supply {
    pub fn of<'a>(points: impl IntoIterator<Item = &'a SpawnPoint>) -> Self {
        let mut supply = Self::default();
        for point in points {
            let count = supply.0.entry((point.stage, point.mob.clone())).or_default();
            *count = count.saturating_add(point.count);
        }
        supply
    }

    /// What a builder, rooms and variants can add to a template's own spawn points.
    pub fn brought(base: &Base, slots: &[Slot]) -> Self {
        let mut supply = Self::default();
        match base {
            Base::File(_) => {}
            Base::Builder { builder, .. } => {
                for seed in 0..BUILDER_SAMPLES {
                    let sample = builder.compose(&Setting { seed, ..Setting::default() });
                    supply.raise_to(&Self::of(&sample.blueprint.spawn_points));
                }
            }
            Base::Rooms(palette) => {
                for tile in &palette.tiles {
                    supply.add(tile.piece.recipe.supply(), palette.most_of(tile));
                }
            }
        }
        for slot in slots {
            let mut best = Self::default();
            slot.pieces().for_each(|piece| best.raise_to(piece.recipe.supply()));
            supply.add(&best, 1);
        }
        supply
    }

    /// Of the stages and mobs that `counts` accepts.
    pub fn total(&self, counts: impl Fn(u32, &str) -> bool) -> u32 {
        let counted = self.entries().filter(|&(stage, mob, _)| counts(stage, mob));
        counted.fold(0, |total, (.., count)| total.saturating_add(count))
    }

    pub fn entries(&self) -> impl Iterator<Item = (u32, &str, u32)> {
        self.0.iter().map(|((stage, mob), count)| (*stage, mob.as_str(), *count))
    }

    fn add(&mut self, other: &Self, times: u32) {
        self.merge(other, |own, more| own.saturating_add(more.saturating_mul(times)));
    }

    fn raise_to(&mut self, other: &Self) {
        self.merge(other, u32::max);
    }

    fn merge(&mut self, other: &Self, combine: impl Fn(u32, u32) -> u32) {
        for (key, &more) in &other.0 {
            let count = self.0.entry(key.clone()).or_default();
            *count = combine(*count, more);
        }
    }
}

impl Recipe {
    fn supply(&self) -> &Supply {
        self.supply.get_or_init(|| {
            let mut supply = Supply::of(&self.plan.spawn_points);
            if self.plan.keeps.spawn_points {
                supply.add(&Supply::brought(&self.base, &self.plan.slots), 1);
            }
            supply
        })
    }
}
