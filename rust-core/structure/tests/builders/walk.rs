//! Whether a player who can neither build nor dig gets everywhere, and out again.

use quarry_structure::builder::Builder;

use crate::land::is_beside;
use crate::{SAMPLES, Sample, check};

impl Sample {
    fn out_of_reach(&self) -> Vec<String> {
        let level = match self.builder {
            Builder::Isle => 0,
            Builder::Cistern => 2,
            _ => self.built.depth + 1,
        };
        let reached = self.reachable(level);
        let guards = self.guards().filter(|guard| !reached.contains(&guard.pos.offset(0, 1, 0)));
        let chests = self.built.caches.iter().filter(|cache| !is_beside(&reached, cache.pos));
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
