//! Each layer puts a ruin where it says, in land that is not flat.

use quarry_protocol::Fill;

use crate::support::*;

const SOME: &str = "chunk-chance: 12, density: { max-per-region: 0, min-spacing: 0 }";

/// Visits new land until at least four have grown.
fn grow(pack: Pack, landscape: Landscape) -> (Server, Vec<Bounds>) {
    let mut server = pack.landscape(landscape, 1).start();
    for x in (1200..).step_by(500).take(16) {
        server.visit(x, 0);
        if server.ruins().len() >= 4 {
            let huts = server.huts();
            return (server, huts);
        }
    }
    panic!("too few grew: {:#?}", server.run(CONSOLE, "/qr why hut"));
}

fn grow_with(profile: &str, landscape: Landscape) -> (Server, Vec<Bounds>) {
    grow(Pack::garden(SOME, profile), landscape)
}

fn was(server: &Server, pos: BlockPos) -> Block {
    server.generated(server.here(pos))
}

#[track_caller]
fn assert_grounded(server: &Server, hut: Bounds) {
    for pos in layer(hut, -1) {
        let block = server.block(server.here(pos));
        let bears = matches!(block.fill(), Fill::Solid | Fill::Partial)
            && !block.name().ends_with("leaves");
        assert!(bears, "the hut at {} stands on {block} at {pos}", hut.min);
    }
}

#[test]
fn on_the_surface_it_stands_on_the_ground_and_is_not_buried() {
    let (mut server, huts) = grow_with("layer: surface, spawn-in-water: false", Landscape::Varied);
    for hut in huts {
        assert_grounded(&server, hut);
        let roof = layer(hut, HUT[1]).filter(|pos| server.fill_at(*pos) != Fill::Solid);
        assert!(roof.count() > 20 && hut.min.y >= 60, "the hut at {} is buried", hut.min);
    }
    server.ruins().iter().for_each(|ruin| server.remove(ruin.id));
    server.assert_land(&Land::new(), "after the removals");
}

#[test]
fn underground_it_is_wholly_buried() {
    let (server, huts) = grow_with("layer: underground", Landscape::Varied);
    for hut in huts {
        for pos in layer(hut, HUT[1]) {
            let is_cover = |up| was(&server, pos.offset(0, up, 0)).fill() == Fill::Solid;
            assert!((0..45).any(is_cover), "the hut is open to the sky at {pos}");
        }
    }
}

#[test]
fn in_the_sky_it_touches_nothing() {
    let (server, huts) = grow_with("layer: sky", Landscape::Varied);
    for hut in huts {
        assert!(
            hut.positions().all(|pos| was(&server, pos).is_air()) && hut.min.y >= 90,
            "{hut:?}"
        );
    }
}

#[test]
fn on_the_seabed_it_is_under_water_and_on_the_sea_it_floats() {
    let (server, huts) = grow_with("layer: seabed", Landscape::Varied);
    for hut in huts {
        assert_grounded(&server, hut);
        assert!(hut.max.y <= 62, "{hut:?}");
    }
    let (server, huts) = grow_with("layer: ocean-surface", Landscape::Varied);
    for hut in huts {
        let water =
            layer(hut, 62 - hut.min.y).filter(|pos| was(&server, *pos).fill() == Fill::Water);
        assert!((62..=63).contains(&hut.min.y) && water.count() > 60, "{hut:?}");
    }
}

#[test]
fn in_the_nether_it_is_on_a_caverns_floor_and_never_on_the_roof() {
    let (server, huts) = grow_with("layer: surface, environments: [NETHER]", Landscape::Nether);
    for hut in huts {
        assert_grounded(&server, hut);
        assert!((30..80).contains(&hut.min.y), "{hut:?}");
    }
    for profile in ["layer: sky", "layer: underground"] {
        let (server, huts) = grow_with(profile, Landscape::Nether);
        for pos in huts.into_iter().flat_map(Bounds::positions) {
            assert!(
                pos.y < 124 && was(&server, pos).name() != "minecraft:bedrock",
                "{profile} at {pos}"
            );
        }
    }
}

#[test]
fn in_the_end_it_keeps_off_the_void() {
    let (server, huts) = grow_with("layer: surface, spawn-in-void: false", Landscape::End);
    huts.into_iter().for_each(|hut| assert_grounded(&server, hut));
}

#[test]
fn fixed_and_relative_heights_are_kept() {
    for (profile, heights) in [
        ("y: 100", 100..=100),
        ("y: '+8'", 72..=72),
        ("y: '-[2;6]'", 58..=62),
        ("layer: surface, y-offset: -1", 63..=63),
    ] {
        let (_, huts) = grow_with(profile, Landscape::Flat);
        assert!(huts.iter().all(|hut| heights.contains(&hut.min.y)), "{profile}: {huts:?}");
    }
}

#[test]
fn no_ruin_leaves_a_short_or_a_tall_world() {
    for (heights, grows) in [(0..=255, false), (-512..=511, true)] {
        let mut server = Pack::garden(SOME, "y: 254").start();
        let world = server.create_world("other", heights.clone());
        server.join(ADA, Place { world, pos: BlockPos::new(0, 200, 0) });
        server.wait(seconds(20));
        assert_eq!(!server.ruins().is_empty(), grows, "in {heights:?}");
    }
}

#[test]
fn biomes_and_ground_lists_are_kept() {
    let (server, huts) = grow_with("biomes: [forest, plains]", Landscape::Varied);
    for hut in huts {
        assert!(["forest", "plains"].contains(&server.biome(server.here(hut.centre()))), "{hut:?}");
    }
    let (server, huts) =
        grow_with("whitelist-ground: [sand], spawn-in-water: false", Landscape::Varied);
    for hut in huts {
        assert!(
            hut.grown(3).positions().any(|pos| was(&server, pos).name() == "minecraft:sand"),
            "{hut:?}"
        );
    }
}

#[test]
fn a_foundation_and_its_slope_are_in_the_lock_and_go_with_the_ruin() {
    let foundation =
        "foundation: { enabled: true, blend-radius: 3, materials: { default: deepslate_tiles } }";
    let pack = Pack::garden(SOME, "").growing("hut", "spawn-in-water: false", foundation);
    let (mut server, huts) = grow(pack, Landscape::Varied);
    huts.iter().for_each(|hut| assert_grounded(&server, *hut));
    let (ruins, changed) = (server.ruins(), server.changed_blocks());
    assert!(changed.iter().any(|(_, block)| block.name() == "minecraft:deepslate_tiles"));
    let stray = changed.iter().find(|(at, _)| !ruins.iter().any(|it| it.bounds.contains(at.pos)));
    assert_eq!(stray, None);
    ruins.iter().for_each(|ruin| server.remove(ruin.id));
    server.assert_land(&Land::new(), "after the removals");
}
