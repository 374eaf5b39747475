//! The simulated landscapes are as hard to build on as the docs say, and use the game's names.

use std::collections::BTreeSet;

use quarry_protocol::Fill;

use crate::support::*;

fn world(landscape: Landscape, seed: u64) -> Server {
    Pack::new().only("none").with(|it| (it.landscape, it.seed) = (landscape, seed)).start()
}

fn grid(side: i32, step: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..side * side).map(move |at| ((at % side - side / 2) * step, (at / side - side / 2) * step))
}

#[test]
fn every_block_and_biome_has_a_name_of_the_games() {
    let catalog = quarry_content::bundled::catalog();
    let kinds = [(Landscape::Varied, 30), (Landscape::Nether, 5), (Landscape::End, 5)];
    for (landscape, fewest_biomes) in kinds {
        let server = world(landscape, 1);
        let (mut biomes, mut blocks) = (BTreeSet::new(), BTreeSet::new());
        for (x, z) in grid(100, 131) {
            if biomes.insert(server.biome(server.at(x, 200, z))) {
                let column = Bounds::with_size(BlockPos::new(x, -20, z), BlockPos::new(6, 200, 6));
                let found = column.positions().map(|it| server.block(server.at(it.x, it.y, it.z)));
                blocks.extend(found.map(|block| block.name().to_owned()));
            }
        }
        assert!(biomes.len() >= fewest_biomes, "{biomes:?}");
        let mut biomes = biomes.iter().map(|biome| format!("minecraft:{biome}"));
        assert_eq!(biomes.find(|biome| !catalog.biomes.contains(biome)), None);
        assert_eq!(blocks.iter().find(|block| !catalog.blocks.contains(block)), None);
    }
}

#[test]
fn walks_meet_water_trees_cliffs_and_hills_and_the_seed_decides_where() {
    let walk = |seed| {
        let server = world(Landscape::Varied, seed);
        let feet = (0..3000).map(|x| server.surface(server.main_world(), x, 0).unwrap());
        feet.map(|it| (it.pos.y, server.block(Direction::Down.of(it)))).collect::<Vec<_>>()
    };
    let path = [walk(1), walk(2), walk(3)].concat();
    let is_tree = |block: &Block| block.name().ends_with("_leaves");
    let ground: Vec<_> = path.iter().filter(|(_, it)| !is_tree(it)).map(|(y, _)| *y).collect();
    assert!(path.iter().any(|(_, block)| block.fill() == Fill::Water));
    assert!(path.iter().any(|(_, block)| is_tree(block)));
    assert!(ground.windows(2).any(|pair| pair[0].abs_diff(pair[1]) > 6));
    assert!(ground.iter().any(|y| *y > 85));
    assert!(path[..3000] == walk(1) && path[..3000] != path[3000..6000]);
}

#[test]
fn villages_stand_where_the_server_says() {
    let server = world(Landscape::Varied, 1);
    let chunks = grid(160, 16).map(|(x, z)| server.at(x, 0, z).chunk());
    let house = chunks.flat_map(|chunk| server.structures(chunk)).next().unwrap();
    for (pos, fill) in
        [(house.min, Fill::Solid), (house.max, Fill::Solid), (house.centre(), Fill::Open)]
    {
        assert_eq!(server.block(server.at(pos.x, pos.y, pos.z)).fill(), fill);
    }
}

#[test]
fn the_nethers_surface_is_under_its_roof_and_the_end_has_a_void() {
    let (nether, end) = (world(Landscape::Nether, 1), world(Landscape::End, 1));
    let floors: Vec<_> =
        grid(8, 50).map(|(x, z)| nether.surface(nether.main_world(), x, z)).collect();
    assert!(floors.contains(&None) && floors.iter().flatten().count() > 30);
    assert!(floors.iter().flatten().all(|feet| (32..80).contains(&feet.pos.y)));
    assert_eq!(nether.block(nether.at(0, 127, 0)), Block::of("bedrock"));
    let surface = |x| end.surface(end.main_world(), x, 0);
    assert!(surface(0).is_some() && surface(500).is_none());
}
