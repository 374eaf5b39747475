//! Whatever stops the survey, it goes on, and a site counts only once it is whole.

use super::*;

#[test]
fn a_restart_keeps_what_is_built_and_goes_on() {
    let mut server = pack("count: 4", "").start();
    while server.sites().len() < 2 {
        server.tick();
    }
    let early = server.sites();
    server.restart();
    let sites = server.survey();
    assert_eq!((sites.len(), &sites[..2]), (4, &early[..]));
    server.restart();
    server.wait(seconds(10));
    assert_eq!(server.sites(), sites);
}

#[test]
fn a_crash_at_any_step_leaves_whole_sites_and_nothing_else() {
    for (ticks, crash) in (0..32).zip(Crash::of_chunks().collect::<Vec<_>>().into_iter().cycle()) {
        let mut server = pack("count: 2, radius: 600", "layout: {strata: 1}").start();
        crash.after(ticks, &mut server);
        let sites = server.survey();
        assert_eq!(sites.len(), 2, "after {ticks} ticks");
        for site in &sites {
            server.join(ADA, server.here(site.surface.offset(0, 40, 0)));
            server.wait(seconds(1));
            server.assert_whole(site);
            server.quit(ADA);
        }
        let is_in_a_site = |pos| sites.iter().any(|site| site.bounds.contains(pos));
        assert!(server.changed_blocks().iter().all(|(it, _)| is_in_a_site(it.pos)), "{ticks}");
    }
}

#[test]
fn a_site_is_not_counted_before_its_blocks_are_written() {
    let mut server = pack(AT_SPAWN, "").with(|options| options.cells_per_milli = 500).start();
    while server.sites().is_empty() {
        assert!(server.ticks() < 500, "{}", server.console());
        server.tick();
    }
    let site = server.sites().remove(0);
    server.assert_whole(&site);
}

#[test]
fn land_that_is_claimed_at_any_step_is_untouched_or_has_a_whole_site() {
    let mut outcomes = Vec::new();
    for ticks in 0..24 {
        let mut server = pack(AT_SPAWN, "layout: {strata: 1}").start();
        server.run_ticks(ticks);
        server.claim(server.main_world(), (0, 0), (1, 1));
        server.wait(seconds(5));
        let sites = server.sites();
        sites.iter().for_each(|site| server.assert_whole(site));
        assert_eq!(sites.is_empty(), server.changed_blocks().is_empty(), "after {ticks} ticks");
        outcomes.push(sites.len());
    }
    assert!(outcomes.is_sorted() && outcomes[8] == 0 && outcomes[23] == 1, "{outcomes:?}");
}

#[test]
fn a_claim_plugin_that_fails_holds_the_survey_up_and_does_not_end_it() {
    let mut server = idle(AT_SPAWN);
    server.claims_fail = true;
    server.run(CONSOLE, "/ruin admin generate");
    server.wait(minutes(3));
    assert_eq!(server.sites(), []);
    server.claims_fail = false;
    assert_eq!(server.survey().len(), 1);
}

#[test]
fn a_world_that_loads_late_or_unloads_half_way_gets_its_sites() {
    for ticks in (0..20).step_by(2) {
        let mut server = pack("count: 1", "world: Mining, layout: {strata: 1}").start();
        server.run_ticks(5);
        let world = server.generate_world("mining", Landscape::Flat);
        server.run_ticks(ticks);
        server.unload_world(world);
        server.run_ticks(3);
        server.load_world(world);
        server.wait(seconds(8));
        let worlds: Vec<_> = server.sites().iter().map(|site| site.world).collect();
        assert_eq!(worlds, [world], "after {ticks} ticks");
    }
}

#[test]
fn a_survey_that_an_admin_asked_for_outlives_a_restart_and_one_that_gave_up_stays_over() {
    let mut server = idle("count: 2, radius: 0, attempts: 1");
    server.run(CONSOLE, "/ruin admin generate");
    server.restart();
    assert_eq!(server.survey().len(), 1);
    assert!(server.console().contains("only 1 of 2") && server.console().contains("spacing"));
    server.folder.write("config.yml", config("count: 2", "")).unwrap();
    server.restart();
    server.wait(seconds(5));
    assert_eq!(server.sites().len(), 1);
    assert_eq!(server.generate().len(), 2);
}

#[test]
fn nothing_is_placed_in_a_site_while_it_is_written() {
    let mut server = pack(AT_SPAWN, "").with(|options| options.cells_per_milli = 50).start();
    while server.changed_blocks().is_empty() {
        assert!(server.ticks() < 5000, "{}", server.console());
        server.tick();
    }
    server.join(ADA, server.at(18, 64, 8));
    let (inside, outside, wool) =
        (server.at(8, 30, 8), server.at(17, 64, 8), Block::of("red_wool"));
    assert!(!server.put(ADA, inside, &wool) && server.put(ADA, outside, &wool));
    assert_eq!(server.sites(), []);
    server.tick();
    assert_eq!(server.times_told(ADA, "The land here is changing"), 1);
    server.survey();
    assert!(server.put(ADA, inside, &wool));
}
