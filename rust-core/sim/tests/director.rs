//! How many ruins grow, which, and when.

use std::collections::BTreeMap;

use crate::support::*;

fn grown(pack: Pack) -> (Server, BTreeMap<String, usize>) {
    let mut server = pack.start();
    server.visit(0, 0);
    let mut counts = BTreeMap::new();
    server.ruins().into_iter().for_each(|it| *counts.entry(it.template).or_default() += 1);
    (server, counts)
}

fn least_distance(server: &mut Server, template: Option<&str>) -> f64 {
    let ruins = server.ruins().into_iter().filter(|it| template.is_none_or(|id| it.template == id));
    let centres: Vec<_> = ruins.map(|it| it.bounds.centre()).collect();
    assert!(centres.len() > 2, "{centres:?}");
    let pairs =
        centres.iter().enumerate().flat_map(|(at, a)| centres[..at].iter().map(|b| a.distance(*b)));
    pairs.fold(f64::MAX, f64::min)
}

#[test]
fn no_region_gets_more_than_its_share_and_a_removal_frees_a_slot() {
    let director =
        "chunk-chance: 2, density: { region-size: 512, max-per-region: 2, min-spacing: 0 }";
    let mut server = Pack::garden(director, "").start();
    server.visit(140, 140);
    server.restart();
    server.visit(370, 370);
    let ruins = server.ruins();
    assert_eq!(ruins.len(), 2);
    server.assert_reason("max-per-region");
    server.remove(ruins[0].id);
    server.visit(140, 370);
    assert_eq!(server.ruins().len(), 2);
}

#[test]
fn spacing_is_kept_and_a_profile_overrides_it() {
    let director = "chunk-chance: 2, density: { max-per-region: 0, min-spacing: 60 }";
    let (mut server, _) = grown(Pack::garden(director, ""));
    assert!(least_distance(&mut server, None) >= 60.0);
    let (mut server, _) = grown(Pack::garden(director, "min-distance-others: 20"));
    assert!((20.0..60.0).contains(&least_distance(&mut server, None)));
    let (mut server, _) =
        grown(Pack::garden(EAGER, "min-distance-same: 90").growing("shed", "", ""));
    assert!(
        least_distance(&mut server, Some("hut")) >= 90.0
            && least_distance(&mut server, None) < 60.0
    );
}

#[test]
fn the_lowest_priority_competes_alone_where_it_suits() {
    let west = "priority: -1, spawn-region: { min-x: -999, max-x: 0, min-z: -999, max-z: 999 }";
    let (mut server, counts) = grown(Pack::garden(EAGER, "").growing("shed", west, ""));
    assert_eq!(counts.len(), 2);
    for ruin in server.ruins() {
        assert_eq!(ruin.template == "shed", ruin.bounds.centre().x <= 0, "{ruin:?}");
    }
}

#[test]
fn weights_decide_the_mix() {
    let weights = "weights: [{ template: hut, weight: 5 }, { template: shed, weight: 1 }]";
    let pack = Pack::garden(&format!("{EAGER}, {weights}"), "").growing("shed", "", "");
    let (_, counts) = grown(pack.growing("barn", "", ""));
    assert!(counts["hut"] > 2 * counts["shed"] && !counts.contains_key("barn"), "{counts:?}");
}

#[test]
fn without_the_director_each_template_rolls_its_own_probability() {
    let director = "enabled: false, density: { max-per-region: 0, min-spacing: 0 }";
    let (_, counts) =
        grown(Pack::garden(director, "probability: { numerator: 1, denominator: 10 }"));
    assert!((12..=45).contains(&counts["hut"]), "{counts:?} in 289 chunks");
}

#[test]
fn each_switch_turns_it_off() {
    for (name, pack) in [
        ("chunk-chance", Pack::garden("chunk-chance: 0", "")),
        (
            "enabled",
            Pack::garden(EAGER, "").file(
                "config.yml",
                "generation: { enabled: false, director: { chunk-chance: 1 } }",
            ),
        ),
        ("the profile", Pack::garden(EAGER, "").file("generators/hut.yml", "enabled: false")),
        ("no profile", Pack::garden(EAGER, "").file("templates/hut/template.yml", "display: Hut")),
        ("spawn-chance", Pack::garden(EAGER, "spawn-chance: 0")),
        ("worlds", Pack::garden(EAGER, "worlds: [elsewhere]")),
        ("environments", Pack::garden(EAGER, "environments: [THE_END]")),
        ("biomes", Pack::garden(EAGER, "biomes: [desert]")),
    ] {
        assert_eq!(grown(pack).1, BTreeMap::new(), "{name}");
    }
}

#[test]
fn land_that_was_visited_is_not_tried_again() {
    let (mut server, counts) = grown(Pack::garden(EAGER, "").with(|it| it.view_chunks = 5));
    server.ruins().iter().for_each(|ruin| server.remove(ruin.id));
    server.restart();
    server.wait(seconds(20));
    assert!(
        counts["hut"] > 5 && server.ruins().is_empty(),
        "{counts:?}, then {:?}",
        server.ruins()
    );
}

#[test]
fn a_pre_generated_map_gets_ruins_when_a_player_comes() {
    let mut server = Pack::garden(EAGER, "").start();
    let chunks: Vec<_> = lattice(16).map(|(x, z)| server.at(x, 0, z).chunk()).collect();
    server.pregenerate(&chunks, |_| {});
    server.restart();
    server.visit(0, 0);
    assert!(server.ruins().len() > 20);
}

#[test]
fn live_generation_grows_ruins_in_a_ring_around_a_player_in_old_land() {
    let live = "live: { interval: 1m, chance: 1, min-radius: 60, max-radius: 100 }";
    let mut server = Pack::garden(
        &format!("chunk-chance: 0, {live}, density: {{ max-per-region: 0, min-spacing: 0 }}"),
        "",
    )
    .start();
    server.join(ADA, server.at(0, 64, 0));
    server.wait(seconds(630));
    let ruins = server.ruins();
    assert!((6..=11).contains(&ruins.len()), "{}", ruins.len());
    let distance = |it: &Bounds| it.centre().distance(BlockPos::new(0, 64, 0));
    assert!(ruins.iter().all(|it| (58.0..=102.0).contains(&distance(&it.bounds))), "{ruins:?}");
}

#[test]
fn admins_hear_of_a_new_ruin_and_players_do_not() {
    for (notify, admin, hears) in [(true, true, true), (true, false, false), (false, true, false)] {
        let mut server =
            Pack::garden(&format!("chunk-chance: 20, notify-admins: {notify}"), "").start();
        server.enrol(ADA, server.at(0, 300, 0)).op = admin;
        server.join(ADA, server.at(0, 300, 0));
        server.visit(0, 0);
        assert_eq!(server.times_told(ADA, "has grown") > 0, hears, "{notify} {admin}");
    }
}

fn scatter_places_the_number_asked_for_and_lets_go(platform: Platform) {
    let mut server =
        Pack::garden("chunk-chance: 0, density: { max-per-region: 0 }", "").on(platform).start();
    server.visit(0, 0);
    server.player_mut(ADA).op = true;
    server.run(ADA, "/qr scatter 1000 6");
    server.wait(minutes(1));
    let ruins = server.ruins();
    assert!(
        ruins.len() == 6
            && ruins.iter().any(|it| !server.is_loaded(server.here(it.bounds.min).chunk())),
        "{ruins:?}"
    );
    assert_eq!((server.held_chunks(), server.times_told(ADA, "Ruins placed: 6")), (vec![], 1));
}

#[test]
fn scatter_on_paper() {
    scatter_places_the_number_asked_for_and_lets_go(Platform::Paper);
}

#[test]
fn gentest_says_why_spots_were_refused() {
    let mut server = Pack::garden("chunk-chance: 0", "").start();
    server.claim(server.main_world(), (-999, -999), (999, 999));
    server.visit(0, 0);
    server.player_mut(ADA).op = true;
    server.run(ADA, "/qr gentest hut");
    server.wait(minutes(1));
    assert_eq!(
        (server.times_told(ADA, "Ruins placed: 0"), server.times_told(ADA, "a claim in")),
        (1, 1)
    );
    assert_eq!((server.held_chunks(), server.changed_blocks()), (vec![], vec![]));
}

#[test]
fn scatter_on_spigot() {
    scatter_places_the_number_asked_for_and_lets_go(Platform::Spigot);
}
