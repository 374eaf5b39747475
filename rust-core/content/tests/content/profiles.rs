use std::collections::BTreeSet;
use std::fs;

use quarry_content::{Flatness, Heightmap, Layer, Placement, Region, bundled};
use quarry_protocol::Environment;

use crate::folder::{BLUEPRINT, Folder, TEMPLATE};

const PROFILE: &str = "generators/hills.yml";
const EVERY_KEY: &str = "enabled: yes\nenvironments: [overworld, the-nether, END, custom]\n\
    worlds: Survival\nbiomes: [PLAINS, 'minecraft:desert']\nlayer: cave\ny-band: {min: 10, max: 20}\n\
    y-offset: -2\nheightmap: NO_LEAVES\nflatness: {radius: 4, max-variance: 3, max-errors: 2}\n\
    whitelist-ground: GRASS_BLOCK\nblacklist-ground: [sand]\nspawn-in-water: no\n\
    spawn-in-lava: yes\nspawn-in-void: no\nmin-distance-others: 50\nmin-distance-same: 60\n\
    spawn-region: {min-x: 9, max-x: -9, min-z: 1, max-z: 2, exclude: true}\npriority: -3\n\
    spawn-chance: 0.5\nplacement-attempts: 4\nprobability: {numerator: 2, denominator: 8}";

fn growing(keys: &str) -> Folder {
    Folder::new().with(PROFILE, EVERY_KEY).with(TEMPLATE, format!("generation: {{{keys}}}"))
}

fn placement(keys: &str) -> Placement {
    growing(keys).keep().placement.clone().expect("it grows")
}

fn keys(names: &[&str]) -> BTreeSet<String> {
    names.iter().map(|name| format!("minecraft:{name}")).collect()
}

#[test]
fn every_key_is_read() {
    use Environment::*;
    let expected = Placement {
        weight: 25_000.0,
        priority: -3,
        spawn_chance: 0.5,
        attempts: 4,
        probability: 0.25,
        environments: [Normal, Nether, End, Custom].into(),
        worlds: ["survival".to_owned()].into(),
        biomes: keys(&["plains", "desert"]),
        layer: Layer::Underground(10..=20),
        y_offset: -2,
        heightmap: Heightmap::NoLeaves,
        flatness: Some(Flatness { radius: 4, max_variance: 3, max_errors: 2 }),
        whitelist_ground: keys(&["grass_block"]),
        blacklist_ground: keys(&["sand"]),
        in_water: false,
        in_lava: true,
        in_void: false,
        min_distance_others: Some(50),
        min_distance_same: 60,
        region: Some(Region { x: -9..=9, z: 1..=2, exclude: true }),
    };
    assert_eq!(placement("profile: Hills"), expected);
}

#[test]
fn a_template_overrides_its_profile_key_by_key() {
    let own = "profile: hills, weight: 7, y: sky, y-band: {max: 25}, flatness.radius: 9, biomes: [], \
               probability: {denominator: 4}, min-distance-others: 0, spawn-region: {exclude: no}";
    let expected = Placement {
        weight: 7.0,
        probability: 0.5,
        layer: Layer::Sky(10..=25),
        flatness: Some(Flatness { radius: 9, max_variance: 3, max_errors: 2 }),
        biomes: BTreeSet::new(),
        min_distance_others: None,
        region: Some(Region { x: -9..=9, z: 1..=2, exclude: false }),
        ..placement("profile: hills")
    };
    assert_eq!(placement(own), expected);
    assert_eq!(placement("profile: hills, spawn-region: {}").region, None);
    assert_eq!(placement("profile: hills, flatness: {max-variance: 0}").flatness, None);
}

#[test]
fn layers_under_each_name() {
    let layers = [
        ("surface GROUND top +0", Layer::Surface(0..=0)),
        ("underground cave buried", Layer::Underground(8..=40)),
        ("sky floating air", Layer::Sky(30..=70)),
        ("ocean-surface SEA_SURFACE water-surface", Layer::OceanSurface),
        ("seabed ocean-floor sea-floor underwater", Layer::Seabed),
        ("64 '64'", Layer::Fixed(64)),
        ("+8 '+8'", Layer::Surface(8..=8)),
        ("-5", Layer::Surface(-5..=-5)),
        ("+[3;12] +[12;3]", Layer::Surface(3..=12)),
        ("-[2;6]", Layer::Surface(-6..=-2)),
    ];
    for (names, layer) in layers {
        for name in names.split(' ') {
            let text = format!("generation:\n  enabled: true\n  layer: {name}");
            let keep = Folder::new().with(TEMPLATE, text).keep();
            assert_eq!(keep.placement.as_ref().unwrap().layer, layer, "{name}");
        }
    }
    growing("enabled: true, layer: seabd").reports(&["error: ...Did you mean `seabed`?"]);
    growing("enabled: true, layer: '+[3]'").reports(&["error: `+[3]` is not a layer"]);
    growing("enabled: true, y-band: {min: 3}").reports(&["warning: `y-band` applies only"]);
}

#[test]
fn a_ruin_grows_only_when_it_is_enabled_and_its_mobs_can_spawn() {
    assert_eq!(Folder::new().keep().placement, None);
    assert_eq!(growing("profile: hills, enabled: false").keep().placement, None);
    let idle = growing("weight: 5").reports(&["note: this ruin does not grow"]);
    assert_eq!(idle.templates["keep"].placement, None);
    let mythic = growing("profile: hills")
        .with(BLUEPRINT, "spawn-points: {x: 1, y: 0, z: 1, mob: mm-King}")
        .reports(&["warning: ...MythicMobs"]);
    assert_eq!(mythic.templates["keep"].placement, None);
}

#[test]
fn an_unknown_biome_narrows_the_list_and_never_widens_it() {
    let content = growing("profile: hills, biomes: PLANES")
        .reports(&["template.yml:1:38: warning: ...no biome `PLANES`...Did you mean `plains`?"]);
    assert_eq!(content.templates["keep"].placement.as_ref().unwrap().biomes, keys(&["planes"]));
}

#[test]
fn a_broken_or_missing_profile_is_an_error() {
    Folder::new().with(PROFILE, "").reports(&["hills.yml: warning: the file is empty"]);
    growing("profile: surface_overwold").reports(&["error: ...Did you mean `surface_overworld`?"]);
    let content =
        growing("profile: hills").with(PROFILE, "probability: {denominator: 0}").reports(&[
            "generators/hills.yml:1:28: error: `denominator` must be",
            "template.yml:1:23: error: the profile `hills` has errors",
        ]);
    assert!(content.templates.is_empty());
}

#[test]
fn each_bundled_profile_stands_in_for_a_missing_file_and_yields_to_a_present_one() {
    let installed = Folder::empty();
    bundled::install(installed.path()).unwrap();
    let files: Vec<_> = fs::read_dir(installed.path().join("generators")).unwrap().collect();
    assert_eq!(files.len(), 17);
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let bundled = placement(&format!("profile: {name}"));
        let copy = growing("profile: hills").with(PROFILE, fs::read(&path).unwrap()).keep();
        assert_eq!(copy.placement.as_ref(), Some(&bundled));
        assert!(bundled.environments.len() == 1 && bundled.attempts > 1, "{name}");
        let is_on_land =
            name.starts_with("surface") && bundled.environments.contains(&Environment::Normal);
        assert!(!is_on_land || !bundled.in_water, "{name}");
    }
    let own =
        growing("profile: sky_end").with("generators/Sky-End.yml", "enabled: true\ny: 9").keep();
    assert_eq!(own.placement.as_ref().unwrap().layer, Layer::Fixed(9));
}
