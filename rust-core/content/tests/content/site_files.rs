use std::time::Duration;

use quarry_content::{Archetype, Budget, SiteSettings, bundled};
use quarry_structure::site::Setting;

use crate::folder::Folder;

fn with_ancient(keys: &str) -> Folder {
    Folder::empty().with("config.yml", format!("ancient: {{{keys}}}"))
}

#[test]
fn every_setting_is_read() {
    let keys = "enabled: no, world: Mining, adopt: [Stronghold, 'pack:vault/deep'], \
        register: {count: 7, spacing: 50, radius: 900, least-share: 10%, inhabited: 5m, \
        attempts: 9, pause-seconds: 2}, biomes: {sunken-shrine: [desert], observatory: []}, \
        layout: {strata: 2, below-y: 30, room-finds: 5, surface-finds: 3, room-traps: 0}";
    let expected = SiteSettings {
        enabled: false,
        world: Some("Mining".to_owned()),
        count: 7,
        spacing: 50,
        radius: 900,
        least_share: 0.1,
        inhabited: Duration::from_secs(300),
        attempts: 9,
        pause: Duration::from_secs(2),
        biomes: [("minecraft:desert".to_owned(), Archetype::SunkenShrine)].into(),
        adopt: ["minecraft:stronghold", "pack:vault/deep"].map(str::to_owned).into(),
        strata: 2,
        below_y: 30,
        budget: Budget { surface_finds: 3, room_finds: 5, room_traps: 0 },
    };
    assert_eq!(with_ancient(keys).clean().sites, expected);
}

#[test]
fn a_list_of_biomes_leaves_the_other_lists_alone_but_for_what_it_names() {
    let sites = with_ancient("biomes: {catacomb: [desert]}").clean().sites;
    let of = |name: &str| sites.archetype_of(&format!("minecraft:{name}"));
    assert_eq!(
        ["desert", "plains", "badlands", "river"].map(of),
        [Archetype::Catacomb, Archetype::Catacomb, Archetype::Observatory, Archetype::SunkenShrine]
    );
}

#[test]
fn each_wrong_setting_is_reported_with_what_to_do() {
    let keys = "adopt: [ancient city], register: {least-share: 50%, radius: 500}, \
        biomes: {catacomb: [desrt, river], observatory: [river]}, layout: {strata: 5}";
    let loaded = with_ancient(keys).load();
    let report: String = loaded.diagnostics.iter().map(|it| it.render()).collect();
    for text in ["/locate", "a third", "about 7 sites fit", "`desert`", "two archetypes", "1 to 4"]
    {
        assert!(report.contains(text), "{text} is not in {report}");
    }
}

#[test]
fn the_game_has_every_biome_and_block_that_sites_use() {
    let catalog = bundled::catalog();
    for biome in SiteSettings::default().biomes.keys() {
        assert!(catalog.biomes.contains(biome), "{biome}");
    }
    for (archetype, seed) in Archetype::ALL.into_iter().flat_map(|it| (0..8).map(move |n| (it, n)))
    {
        for state in Setting::sample(archetype, seed).draw().unwrap().structure.palette() {
            assert!(catalog.blocks.contains(&state.name), "{state}");
        }
    }
}
