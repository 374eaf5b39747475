//! What a seed and a biome decide.

use std::collections::BTreeSet;

use quarry_structure::builder::{Builder, Built};

use crate::{Form, SAMPLES, Sample, check};

fn samples(builder: Builder) -> impl Iterator<Item = &'static Sample> {
    SAMPLES.iter().filter(move |sample| sample.builder == builder)
}

#[test]
fn a_seed_gives_the_same_ruin_again() {
    for sample in &SAMPLES[..Builder::ALL.len()] {
        assert!(
            sample.builder.build(sample.seed, Some(sample.biome)) == sample.built,
            "{}",
            sample.label
        );
    }
}

#[test]
fn the_biome_moves_nothing() {
    let layout = |built: &Built| {
        let posts: Vec<_> = built.guards.iter().map(|guard| (guard.id, guard.pos)).collect();
        (built.structure.size(), built.depth, posts, built.caches.clone())
    };
    for sample in &SAMPLES[Builder::ALL.len()..3 * Builder::ALL.len()] {
        assert_eq!(
            layout(&sample.builder.build(sample.seed, None)),
            layout(&sample.built),
            "{}",
            sample.label
        );
    }
}

#[test]
fn the_biome_chooses_materials_and_mobs() {
    let has = |biome, block: &str, mob: &str| {
        let built = Builder::Tower.build(1, Some(biome));
        let has_block = built.structure.palette().iter().any(|state| state.name == block);
        (has_block, built.guards.iter().any(|guard| guard.mob == mob))
    };
    assert_eq!(has("minecraft:desert", "minecraft:sandstone", "husk"), (true, true));
    assert_eq!(has("pack:snowy_steppe", "minecraft:snow_block", "stray"), (true, true));
    assert_eq!(has("minecraft:plains", "minecraft:sandstone", "husk"), (false, false));
}

#[test]
fn seeds_differ_in_size_and_no_two_in_outline() {
    for builder in Builder::ALL {
        let sizes: BTreeSet<_> = samples(builder).map(|sample| sample.bounds().size()).collect();
        assert!(sizes.len() >= 3, "{builder:?}: {sizes:?}");
        let outline = |sample: &Sample| {
            Vec::from_iter(sample.bounds().positions().map(|pos| sample.form(pos) == Form::Cube))
        };
        let outlines: BTreeSet<_> = samples(builder).map(outline).collect();
        assert_eq!(outlines.len(), samples(builder).count(), "{builder:?}");
    }
}

/// A wider ruin seldom finds a spot.
#[test]
fn no_footprint_is_over_31_blocks() {
    check(|sample| {
        let size = sample.bounds().size();
        Vec::from_iter((size.x.max(size.z) > 31).then(|| size.to_string()))
    });
}
