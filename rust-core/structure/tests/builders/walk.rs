//! Whether a player who can neither build nor dig gets everywhere, and out again.

use std::collections::BTreeSet;

use quarry_protocol::BlockPos;
use quarry_structure::Side;
use quarry_structure::builder::Builder;

use crate::{Form, SAMPLES, Sample, check};

impl Sample {
    fn is_free(&self, pos: BlockPos) -> bool {
        matches!(self.form(pos), Form::Open | Form::Rungs)
    }

    fn can_climb(&self, feet: BlockPos) -> bool {
        self.form(feet) == Form::Rungs || self.name(feet) == "water"
    }

    fn can_stay(&self, feet: BlockPos) -> bool {
        let has_floor = matches!(self.form(feet.offset(0, -1, 0)), Form::Cube | Form::Step);
        self.is_free(feet)
            && self.is_free(feet.offset(0, 1, 0))
            && (has_floor || self.can_climb(feet))
    }

    /// Where a player's feet can be. Every move that is counted can also be made backwards.
    fn reachable(&self) -> BTreeSet<BlockPos> {
        let level = match self.builder {
            Builder::Isle => 0,
            Builder::Cistern => 2,
            _ => self.built.depth + 1,
        };
        let bounds = self.bounds();
        let is_at_edge =
            |pos: &BlockPos| Side::ALL.iter().any(|side| !bounds.contains(side.of(*pos)));
        let mut next: Vec<_> =
            bounds.positions().filter(|pos| pos.y == level).filter(is_at_edge).collect();
        let mut reached = BTreeSet::new();
        while let Some(feet) = next.pop() {
            if reached.contains(&feet) || !bounds.grown(1).contains(feet) || !self.can_stay(feet) {
                continue;
            }
            reached.insert(feet);
            for beside in Side::ALL.map(|side| side.of(feet)) {
                next.push(beside);
                next.extend(self.is_free(feet.offset(0, 2, 0)).then_some(beside.offset(0, 1, 0)));
                next.extend(
                    self.is_free(beside.offset(0, 1, 0)).then_some(beside.offset(0, -1, 0)),
                );
            }
            let rungs = [feet.offset(0, 1, 0), feet.offset(0, -1, 0)];
            next.extend(
                rungs.into_iter().filter(|pos| self.can_climb(feet) && self.can_climb(*pos)),
            );
        }
        reached
    }

    fn out_of_reach(&self) -> Vec<String> {
        let reached = self.reachable();
        let guards = self.guards().filter(|guard| !reached.contains(&guard.pos.offset(0, 1, 0)));
        let is_beside = |chest: BlockPos| {
            let spots = Side::ALL.map(|side| [side.of(chest), side.of(chest).offset(0, -1, 0)]);
            spots.as_flattened().iter().any(|feet| reached.contains(feet))
        };
        let chests = self.built.caches.iter().filter(|cache| !is_beside(cache.pos));
        guards.map(|guard| guard.id).chain(chests.map(|cache| cache.id)).map(String::from).collect()
    }
}

#[test]
fn every_spawn_point_and_chest_can_be_reached_from_outside() {
    check(Sample::out_of_reach);
}

#[test]
fn a_ruin_with_a_floor_laid_across_its_way_up_is_found_out() {
    for (builder, y) in [(Builder::Tower, 8), (Builder::Isle, 5), (Builder::Crypt, 8)] {
        let whole = SAMPLES.iter().find(|sample| sample.builder == builder).unwrap();
        let mut built = whole.built.clone();
        let mut layer = whole.bounds();
        (layer.min.y, layer.max.y) = (y, y);
        built.structure.fill(layer, &"stone".parse().unwrap());
        let sealed = Sample::new(builder, whole.seed, whole.biome, built);
        assert!(sealed.out_of_reach().contains(&"hoard".to_owned()), "{builder:?}");
    }
}
