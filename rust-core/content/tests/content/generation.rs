use std::time::Duration;

use quarry_content::{Generation, Live};

use crate::folder::{Folder, TEMPLATE, solid};

fn with_director(keys: &str) -> Folder {
    Folder::new()
        .with(TEMPLATE, "generation: {profile: surface_overworld}")
        .with("config.yml", format!("generation:\n  director: {{{keys}}}"))
}

#[test]
fn every_setting_is_read() {
    let keys = "enabled: no, notify-admins: off, chunk-chance: 0, regen-hours: 0.5, \
                live: {interval: 90s, chance: 50%, min-radius: 300, max-radius: 100}, \
                density: {region-size: 64, max-per-region: 0, min-spacing: 7}, \
                weights: [{template: KEEP, weight: 2.5}]";
    let expected = Generation {
        enabled: true,
        director: false,
        notify_admins: false,
        chunk_chance: 0,
        live: Some(Live { interval: Duration::from_secs(90), chance: 0.5, radius: 100..=300 }),
        region_size: 64,
        max_per_region: 0,
        min_spacing: 7,
        regen: Some(Duration::from_secs(1800)),
        weights: [("keep".to_owned(), 2.5)].into(),
    };
    assert_eq!(with_director(keys).clean().config.generation, expected);
    let off = with_director("live: {enabled: false}, regen-hours: 0").clean().config.generation;
    assert_eq!((off.live, off.regen), (None, None));
    let folder = Folder::empty().with("config.yml", "generation.enabled: false");
    assert!(!folder.clean().config.generation.enabled);
}

#[test]
fn values_that_would_stall_or_flood_the_director_are_refused() {
    let keys = "live: {interval: 0, chance: 25}, density: {region-size: 0}, regen-hours: -1";
    let content = with_director(keys).reports(&[
        "warning: `interval` is raised to 1s",
        "error: `chance` must be a chance from 0 to 1",
        "warning: `region-size` is raised to 16",
        "error: `regen-hours` must be a number",
    ]);
    let Generation { live, region_size, regen, .. } = content.config.generation;
    assert_eq!((live.unwrap().chance, region_size, regen), (0.25, 16, None));
}

#[test]
fn a_typo_lets_nothing_grow_or_fade_that_may_have_been_turned_off() {
    let read = |generation: &str, ancient: &str| {
        let text = format!("generation:\n{generation}\nancient:\n{ancient}\n");
        let content = Folder::empty().with("config.yml", text).load().content;
        let Generation { enabled, regen, .. } = content.config.generation;
        (enabled, regen.is_some(), content.sites.enabled)
    };
    let generation = "  enabled: true\n  director: {regen-hours: 5}";
    let (ancient, typo) = ("  enabled: true", "\tenabled: false");
    assert_eq!(read(generation, ancient), (true, true, true));
    assert_eq!(read("  marker-blocks: true", "  world: world"), (true, true, true));
    assert_eq!(read(typo, ancient), (false, false, true));
    assert_eq!(read(generation, typo), (true, true, false));
}

#[test]
fn a_template_is_named_with_a_dash_for_its_underscore() {
    let blueprint = "variants: {x: 0, y: 1, z: 0, options: Old-Mill}";
    let folder = with_director("weights: [{template: old-mill, weight: 2}]")
        .with_part("old_mill", &solid((1, 1, 1), "stone"), "")
        .with("templates/keep/blueprint.yml", blueprint)
        .with("palettes/mills.yml", "start: old-mill\ntiles: [{template: old-mill}]");
    let loaded = folder.load();
    let is_unknown = |text: &str| text.contains("there is no") || text.contains("is not among");
    assert!(!loaded.diagnostics.iter().any(|it| is_unknown(&it.message)), "{loaded:?}");
    assert!(loaded.content.templates.contains_key("keep"));
    assert_eq!(loaded.content.config.generation.weights, [("old_mill".to_owned(), 2.0)].into());
}

#[test]
fn a_misspelt_weight_does_not_let_every_template_compete() {
    let content = with_director("weights: [{template: kep}]")
        .reports(&["config.yml:2:35: error: there is no template `kep`. Did you mean `keep`?"]);
    assert_eq!(content.config.generation.weights.keys().collect::<Vec<_>>(), ["kep"]);
    with_director("weights: keep").with(TEMPLATE, "").reports(&["warning: `keep` does not grow"]);
}
