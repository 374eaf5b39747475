//! The bundled dungeon.

#[path = "../../examples/undercroft/design/mod.rs"]
mod design;
#[path = "../../../structure/tests/builders/land.rs"]
mod land;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use land::{Form, Land, is_beside};
use quarry_content::bundled::install;
use quarry_content::{Composed, Layer, Placement};
use quarry_protocol::BlockPos;
use quarry_structure::{Side, Structure};

use crate::folder::{Folder, assert_sound, block, compose};

/// Set `QUARRY_DUNGEON_SEEDS` to search further.
const SEEDS: u64 = 48;

static DUNGEONS: LazyLock<(Placement, Vec<Composed>)> = LazyLock::new(|| {
    let folder = Folder::empty();
    install(folder.path()).expect("an empty folder can be written");
    let template = &folder.clean().templates["undercroft"];
    let seeds = std::env::var("QUARRY_DUNGEON_SEEDS").map(|text| text.parse().expect("a number"));
    let layouts = (0..seeds.unwrap_or(SEEDS)).map(|seed| compose(template, seed));
    (template.placement.clone().expect("it grows"), layouts.collect())
});

/// The top layer of the lowest land that the template can be sunk into.
fn lowest_ground(ruin: &Composed) -> i32 {
    let Layer::Surface(offsets) = &DUNGEONS.0.layer else { panic!("it is not sunk") };
    ruin.origin.y - offsets.end() - 1
}

fn out_of_reach(ruin: &Composed, structure: Structure, ground: i32) -> Vec<&str> {
    let reached = Land::new(structure, ground, "air").reachable(ground + 1);
    let points = ruin.blueprint.spawn_points.iter();
    let points = points.filter(|point| !reached.contains(&point.pos.offset(0, 1, 0)));
    let chests = ruin.blueprint.chests.iter().filter(|chest| !is_beside(&reached, chest.pos));
    points.map(|point| &*point.id).chain(chests.map(|chest| &*chest.id)).collect()
}

#[test]
fn the_committed_rooms_are_what_the_design_builds() {
    let templates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/templates");
    let read = |bytes: Vec<u8>| quarry_structure::read(&bytes).unwrap();
    for (id, structure) in design::pieces() {
        let committed = read(fs::read(templates.join(&id).join("structure.nbt")).unwrap());
        let designed = read(structure.to_nbt(design::DATA_VERSION).unwrap());
        assert!(
            committed == designed,
            "{id}: run `cargo run -p quarry-content --example undercroft`"
        );
    }
}

#[test]
fn from_land_of_any_allowed_height_a_player_can_walk_to_every_mob_and_chest_and_back() {
    let rises = (0..=DUNGEONS.0.flatness.unwrap().max_variance as i32).cycle();
    for (seed, (ruin, rise)) in DUNGEONS.1.iter().zip(rises).enumerate() {
        let missed = out_of_reach(ruin, (*ruin.structure).clone(), lowest_ground(ruin) + rise);
        assert!(missed.is_empty(), "seed {seed}, land {rise} higher: {missed:?}");
    }
}

#[test]
fn with_the_shaft_floored_over_nothing_can_be_reached() {
    let ruin = &DUNGEONS.1[0];
    let (mut sealed, mut layer) = ((*ruin.structure).clone(), ruin.structure.bounds());
    (layer.min.y, layer.max.y) = (9, 9);
    sealed.fill(layer, &block("stone"));
    let all = ruin.blueprint.spawn_points.len() + ruin.blueprint.chests.len();
    assert_eq!(out_of_reach(ruin, sealed, lowest_ground(ruin)).len(), all);
}

#[test]
fn under_the_ground_no_cave_can_open_into_it() {
    for (seed, ruin) in DUNGEONS.1.iter().enumerate() {
        let land = Land::new((*ruin.structure).clone(), i32::MIN, "air");
        for (pos, state) in land.blocks().filter(|(pos, _)| pos.y < lowest_ground(ruin)) {
            let around = Side::ALL.map(|side| side.of(pos)).into_iter();
            let mut around = around.chain([-1, 1].map(|up| pos.offset(0, up, 0)));
            let is_shut = |near: BlockPos| ruin.structure.cell(near).is_some();
            assert!(
                land.form(pos) == Form::Cube || around.all(is_shut),
                "seed {seed}: {state} at {pos}"
            );
        }
    }
}

#[test]
fn every_block_that_needs_support_has_it() {
    for (id, structure) in design::pieces() {
        let land = Land::new(structure, i32::MIN, "air");
        for (pos, state) in land.blocks() {
            // The shared check knows of no chains.
            let is_chained = land.name(pos.offset(0, 1, 0)) == "chain";
            assert!(is_chained || land.is_held(pos), "{id}: {state} at {pos}");
        }
    }
}

#[test]
fn each_layout_is_compact_and_has_one_boss_after_a_fair_fight() {
    for (seed, ruin) in DUNGEONS.1.iter().enumerate() {
        assert_sound(ruin);
        let (size, points) = (ruin.structure.size(), &ruin.blueprint.spawn_points);
        assert!(size.x.max(size.z) <= 45, "seed {seed}: {size}");
        assert_eq!(points.iter().filter(|point| point.name.is_some()).count(), 1, "seed {seed}");
        let debtors: u32 = points.iter().filter(|it| it.stage == 1).map(|it| it.count).sum();
        assert!((6..=14).contains(&debtors), "seed {seed}: {debtors} mobs before the boss");
    }
}

#[test]
fn layouts_differ_and_every_piece_turns_up() {
    let layouts: BTreeSet<_> = DUNGEONS.1.iter().map(|it| format!("{:?}", it.pieces)).collect();
    assert!(layouts.len() * 10 >= DUNGEONS.1.len() * 9);
    let used = DUNGEONS.1.iter().flat_map(|ruin| &ruin.pieces).map(|(id, _)| id.clone());
    let designed = design::pieces().into_iter().map(|(id, _)| id);
    assert_eq!(used.collect::<BTreeSet<_>>(), designed.collect());
}
