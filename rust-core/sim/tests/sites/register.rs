//! A whole register, with the settings that a new server has.

use std::collections::BTreeMap;

use quarry_content::SiteSettings;
use quarry_protocol::{Action, Fill};

use super::*;

fn flat_distance(a: BlockPos, b: BlockPos) -> f64 {
    a.distance(BlockPos { y: a.y, ..b })
}

#[test]
fn sixty_sites_come_by_themselves_apart_near_spawn_and_of_every_archetype() {
    let pack =
        Pack::new().only("crypt").file("config.yml", "generation: {enabled: false}\nancient: {}");
    let mut server = pack.landscape(Landscape::Varied, 2).start();
    let sites = server.survey();
    assert_eq!(sites.len(), 60, "{}", server.console());

    let mut census = BTreeMap::<_, u32>::new();
    for (index, site) in sites.iter().enumerate() {
        let centre = site.bounds.centre();
        assert!(flat_distance(centre, BlockPos::default()) <= 5000.0);
        assert!(sites[..index].iter().all(|it| flat_distance(it.bounds.centre(), centre) >= 400.0));
        assert_eq!((centre.x & 15, centre.z & 15), (8, 8));
        let biome = format!("minecraft:{}", server.biome(server.at(centre.x, 319, centre.z)));
        assert_eq!(site.archetype, SiteSettings::default().archetype_of(&biome).name());
        *census.entry(&site.archetype).or_default() += 1;

        server.assert_whole(site);
        assert_eq!((site.finds.len(), site.floors.len()), (8, 4));
        for floor in &site.floors {
            assert_eq!((floor.finds.len(), floor.plates.len()), (6, 2));
            assert!(floor.room.max.y < 0);
            let was_solid = |pos| server.generated(server.here(pos)).fill() == Fill::Solid;
            assert!(floor.room.positions().all(was_solid), "site {}", site.id);
        }
    }
    assert!(census.len() == 3 && census.values().all(|sites| *sites >= 12), "{census:?}");
    assert!(server.console().matches(" of 60 built").count() > 3, "{}", server.console());
    assert!(server.loaded_chunks().len() <= 2, "the survey lets go of its chunks");
    assert_eq!(server.complaints(), [""; 0]);
}

fn census(server: &mut Server) -> [usize; 3] {
    let sites = server.survey();
    ["catacomb", "sunken_shrine", "observatory"]
        .map(|name| sites.iter().filter(|site| site.archetype == name).count())
}

#[test]
fn a_rare_biome_gets_its_share_only_because_places_are_kept_for_it() {
    let biomes =
        "biomes: {observatory: [snowy_plains, snowy_taiga], sunken-shrine: [ocean, river, beach]}";
    let with_share = |share: &str| {
        let config = config("count: 9", biomes).replace("least-share: 0", share);
        census(&mut pack("", "").file("config.yml", config).landscape(Landscape::Varied, 1).start())
    };
    assert_eq!(with_share("least-share: 33%"), [3, 3, 3]);
    assert!(with_share("least-share: 0")[0] > 3);
}

#[test]
fn a_world_of_one_biome_is_filled_all_the_same() {
    let config = config("count: 6, attempts: 20", "").replace("least-share: 0", "least-share: 20%");
    assert_eq!(census(&mut pack("", "").file("config.yml", config).start()), [6, 0, 0]);
}

#[test]
fn spigot_loads_one_chunk_at_a_time_with_a_rest_between() {
    let config = config("count: 4", "").replace("pause-seconds: 0", "pause-seconds: 2");
    let mut server = pack("", "").file("config.yml", config).on(Platform::Spigot).start();
    assert_eq!(server.survey().len(), 4);
    assert!(server.ticks() >= 4 * 40, "{} ticks", server.ticks());
    assert!(server.cost().blocking_loads <= 8, "{:?}", server.cost());
}

#[test]
fn a_sites_chunk_is_watched_whenever_it_loads() {
    let mut server = pack(AT_SPAWN, "").with(|options| options.record_actions = true).start();
    let site = server.survey().remove(0);
    server.restart();
    let before = server.actions().len();
    server.arrive(ADA);
    let watches_it = |action: &Action| matches!(action, Action::Watch { boxes, .. } if boxes.iter().any(|it| it.bounds == site.bounds));
    assert!(server.actions()[before..].iter().any(watches_it));
}

#[test]
fn every_site_knows_its_own_chunk_after_a_restart_and_no_other() {
    let mut server = pack("count: 3", "layout: {strata: 1}").start();
    let sites = server.survey();
    server.restart();
    server.arrive(ADA);
    for site in sites {
        let corner = site.bounds.max;
        for (pos, is_inside) in [(corner, true), (corner.offset(1, 0, 0), false)] {
            server.move_player(ADA, server.here(pos));
            server.say(ADA, "/ruin");
            let title = server.player(ADA).screen().unwrap().title().to_lowercase();
            assert_eq!(!title.contains("codex"), is_inside, "{title} at {pos}");
        }
    }
}

#[test]
fn the_layouts_settings_shape_a_site() {
    let layout = "layout: {strata: 2, below-y: 30, room-finds: 9, surface-finds: 3, room-traps: 4}";
    let mut server = pack(AT_SPAWN, layout).start();
    let site = server.survey().remove(0);
    server.assert_whole(&site);
    assert_eq!((site.floors.len(), site.finds.len(), site.floors[0].room.max.y), (2, 3, 29));
    assert_eq!((site.floors[1].finds.len(), site.floors[1].plates.len()), (9, 4));
    assert_eq!((site.floors[0].descent.len(), site.floors[1].descent.len()), (2, 0));
}
