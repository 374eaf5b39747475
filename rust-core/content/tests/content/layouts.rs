//! Palettes of random rooms.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quarry_content::Composed;
use quarry_protocol::Bounds;

use crate::folder::{BLUEPRINT, Folder, TEMPLATE, assert_sound, compose, solid};

const SIDES: [&str; 6] = ["north", "south", "east", "west", "up", "down"];

#[derive(Clone, Debug)]
struct Tile {
    size: (i32, i32, i32),
    /// A side, and a number that picks the cell on it.
    connectors: Vec<(usize, i32)>,
    max_count: usize,
    no_repeat: bool,
    is_cap: bool,
    stage: u32,
}

prop_compose! {
    fn tile()(
        size in (1..7, 1..4, 1..7),
        connectors in vec((0..6usize, 0..60), 1..5),
        max_count in 1..12usize,
        no_repeat in prop::bool::weighted(0.2),
        stage in 1..4u32,
    ) -> Tile {
        Tile { size, is_cap: connectors.len() == 1, connectors, max_count, no_repeat, stage }
    }
}

fn entry(index: usize, tile: &Tile) -> String {
    let Tile { size: (x, y, z), max_count, no_repeat, .. } = *tile;
    let connector = |&(side, cell): &(usize, i32)| {
        format!("{{side: {}, x: {}, y: {}, z: {}}}", SIDES[side], cell % x, cell % y, cell % z)
    };
    let connectors = tile.connectors.iter().map(connector).collect::<Vec<_>>().join(", ");
    let role = if tile.is_cap && index > 0 { "cap" } else { "room" };
    format!(
        "- {{template: t{index}, role: {role}, max-count: {max_count}, no-repeat: {no_repeat}, \
         connectors: [{connectors}]}}\n"
    )
}

fn folder(tiles: &[Tile], keys: &str) -> Folder {
    let entries: String =
        tiles.iter().enumerate().map(|(index, tile)| entry(index, tile)).collect();
    let mut folder = Folder::new()
        .with(TEMPLATE, "structure: {palette: p}")
        .with("palettes/p.yml", format!("start: t0\n{keys}\ntiles:\n{entries}"));
    for (index, tile) in tiles.iter().enumerate() {
        let blueprint = format!(
            "spawn-points: {{x: 0, y: 0, z: 0, mob: husk, stage: {0}}}\n\
             loot-chests: {{x: 0, y: 0, z: 0, loot-table: prize, unlock-stage: {0}}}",
            tile.stage
        );
        folder = folder.with_part(&format!("t{index}"), &solid(tile.size, "stone"), &blueprint);
    }
    let has_mobs = |stage: &u32| tiles.iter().any(|tile| tile.stage == *stage);
    let stages = vec!["{kills: all}"; (1..4).take_while(has_mobs).count()].join(", ");
    folder.with(BLUEPRINT, format!("objectives: {{stages: [{stages}]}}"))
}

fn touch(a: Bounds, b: Bounds) -> bool {
    a.grown(1).intersection(b).is_some()
}

fn assert_laid_out(ruin: &Composed, tiles: &[Tile], max_rooms: usize) {
    let index = |id: &str| id[1..].parse::<usize>().expect("t and a number");
    for (place, (id, bounds)) in ruin.pieces.iter().enumerate() {
        let (tile, earlier) = (&tiles[index(id)], &ruin.pieces[..place]);
        assert!(earlier.iter().all(|(_, other)| other.intersection(*bounds).is_none()));
        assert!(place == 0 || earlier.iter().any(|(_, other)| touch(*other, *bounds)));
        let copies: Vec<_> = earlier.iter().filter(|(other, _)| other == id).collect();
        assert!(copies.len() < tile.max_count);
        assert!(!tile.no_repeat || copies.iter().all(|(_, other)| !touch(*other, *bounds)));
    }
    let rooms = ruin.pieces.iter().filter(|(id, _)| id == "t0" || !tiles[index(id)].is_cap);
    assert!(rooms.count() <= max_rooms);
    assert_eq!((&*ruin.pieces[0].0, ruin.pieces[0].1.min), ("t0", ruin.origin));
    let cells =
        ruin.structure.bounds().positions().filter(|&pos| ruin.structure.cell(pos).is_some());
    assert_eq!(cells.count(), ruin.pieces.iter().map(|(_, bounds)| bounds.volume()).sum::<usize>());
}

proptest! {
    #![proptest_config(Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_layout_keeps_every_rule_can_be_won_and_follows_from_its_seed(
        tiles in vec(tile(), 1..6),
        max_rooms in 1..16usize,
        span in 6..40,
        rotate: bool,
        seed: u64,
    ) {
        let folder = folder(&tiles, &format!("max-rooms: {max_rooms}\nrotate: {rotate}\nmax-span: {span}"));
        let [ruin, again] = [(); 2].map(|()| {
            let loaded = folder.load();
            assert!(!loaded.has_errors(), "{:#?}", loaded.diagnostics);
            compose(&loaded.content.templates["keep"], seed)
        });
        assert_sound(&ruin);
        assert_laid_out(&ruin, &tiles, max_rooms);
        prop_assert!(ruin.structure.size().x.max(ruin.structure.size().z) <= span);
        prop_assert!(ruin.structure == again.structure);
        prop_assert_eq!(ruin.blueprint.spawn_points, again.blueprint.spawn_points);
    }
}

#[test]
fn a_search_that_cannot_succeed_ends_with_the_best_that_it_found() {
    let connectors = (0..4).map(|side| (side, 1)).collect();
    let tile = Tile {
        size: (3, 1, 3),
        connectors,
        max_count: 999,
        no_repeat: false,
        is_cap: false,
        stage: 1,
    };
    let loaded = folder(&[tile], "max-rooms: 256\nmax-span: 18").load();
    assert_eq!(compose(&loaded.content.templates["keep"], 0).pieces.len(), 36);
}
