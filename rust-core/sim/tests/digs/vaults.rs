use super::*;

#[test]
fn a_vault_takes_one_key_and_pays_once_however_many_click() {
    let mut dig = Dig::new(CATACOMB);
    dig.enter(BOB, 0);
    let vault = dig.floor(0).vault;
    for name in [ADA, BOB] {
        dig.give(name, KEY, 2);
    }
    for _ in 0..30 {
        [ADA, BOB].iter().for_each(|name| dig.touch(name, vault));
        dig.tick();
    }
    dig.restart();
    assert_in(&dig.open(ADA, 0), "This vault is empty");
    assert_eq!([KEY, TABLET, "cake"].map(|item| dig.has(ADA, item)), [1, 1, 1]);
    assert_eq!([KEY, TABLET, "cake"].map(|item| dig.has(BOB, item)), [2, 0, 0]);
    assert_eq!([dig.money(ADA), dig.money(BOB)], [47_500, 0]);
    assert_eq!(dig.player(ADA).window(), None);
    let extracted = dig.notices().iter().filter(|it| matches!(it, Notice::VaultExtracted { .. }));
    assert_eq!(extracted.count(), 1);
}

#[test]
fn an_item_that_only_looks_like_a_key_is_none() {
    let mut dig = Dig::new(CATACOMB);
    let forged = Item { mark: None, ..dig.make_items(KEY, 1).remove(0) };
    dig.player_mut(ADA).inventory_mut().add(&forged);
    assert_in(&dig.open(ADA, 0), "needs a Ruin Key");
    assert_eq!(dig.player(ADA).inventory().stacks(), [forged]);
}

#[test]
fn the_key_is_gold_in_the_corners_and_amethyst_between() {
    let dig = Dig::new(CATACOMB);
    let letter = |cell: &Option<String>| match cell.as_deref() {
        Some("minecraft:gold_ingot") => 'G',
        Some("minecraft:amethyst_shard") => 'A',
        Some(_) => '?',
        None => '_',
    };
    assert_eq!(dig.recipes()[0].grid.iter().map(letter).collect::<String>(), "GAGA_AGAG");
}

#[test]
fn a_flooded_vault_refuses_at_no_cost_until_the_plug_drains_the_room() {
    let mut dig = Dig::new(SHRINE);
    let floor = dig.floor(0);
    let water = |dig: &Dig| dig.blocks_in(dig.site.world, floor.room, "water").len();
    dig.give(ADA, KEY, 1);
    assert_in(&dig.open(ADA, 0), "Pull the plug");
    assert!(dig.has(ADA, KEY) == 1 && water(&dig) > 0);
    dig.hear(ADA, |dig| dig.touch(ADA, floor.plug.unwrap()));
    dig.crash();
    dig.enter(ADA, 0);
    assert_eq!(water(&dig), 0);
    dig.give(ADA, KEY, 1);
    assert_in(&dig.open(ADA, 0), "The vault is yours");
}

#[test]
fn draining_spares_what_a_player_built() {
    let mut dig = Dig::new(SHRINE);
    let floor = dig.floor(0);
    let own = dig.place(floor.finds[5].offset(0, 1, 0));
    assert!(dig.put(ADA, own, &Block::of("diamond_block")));
    dig.hear(ADA, |dig| dig.touch(ADA, floor.plug.unwrap()));
    assert!(dig.is(own.pos, "diamond_block") && dig.is(floor.stand, "air"));
}

#[test]
fn an_observatory_refuses_by_day_at_no_cost() {
    let mut dig = Dig::new(OBSERVATORY);
    dig.give(ADA, KEY, 1);
    assert_in(&dig.open(ADA, 0), "only at night");
    assert_eq!(dig.has(ADA, KEY), 1);
    let world = dig.site.world;
    dig.set_time(world, 18_000);
    dig.wait(seconds(2));
    assert_in(&dig.open(ADA, 0), "The vault is yours");
}

#[test]
fn a_catacomb_is_dark_and_restless_until_its_four_braziers_burn() {
    let mut dig = Dig::with(CATACOMB, "catacomb: {skeleton-chance: 1}");
    let (braziers, finds) = (dig.floor(0).braziers, dig.finds(0));
    braziers[..3].iter().for_each(|pos| dig.touch(ADA, *pos));
    dig.touch(ADA, braziers[0]);
    dig.brush_all(ADA, &finds[..1]);
    dig.wait(seconds(5));
    assert!(dig.player(ADA).effect("darkness").is_some());
    assert_eq!(dig.count("skeleton"), 1);
    dig.touch(ADA, braziers[3]);
    dig.brush_all(ADA, &finds[1..]);
    dig.wait(seconds(5));
    assert!(dig.player(ADA).effect("darkness").is_none());
    assert_eq!(dig.count("skeleton"), 1);
    assert!(braziers.iter().all(|pos| dig.light(dig.place(*pos)) >= 10));
}

#[test]
fn a_tunnel_opens_nothing_and_emptying_a_vault_opens_the_descent() {
    let mut dig = Dig::new(CATACOMB);
    let seal = dig.floor(0).descent;
    dig.enter(ADA, 1);
    dig.give(ADA, TABLET, 1);
    assert_in(&dig.open(ADA, 1), "until the one above");
    assert_eq!(dig.has(ADA, TABLET), 1);
    assert_in(&dig.screen_of(ADA, "/ruin"), "Stratum 1: undiscovered");
    assert!(
        !dig.notices().iter().any(|it| matches!(it, Notice::StratumReached { stratum: 1, .. }))
    );
    assert!(!dig.break_block(ADA, seal[0]));
    dig.excavate(ADA, 0..1);
    assert!(seal.iter().all(|pos| dig.is(*pos, "ladder")));
    dig.enter(ADA, 1);
    let dossier = dig.screen_of(ADA, "/ruin");
    assert_in(&dossier, "Stratum 0: sealed");
    assert_in(&dossier, "Stratum 1: discovered");
    assert!(dig.notices().iter().any(|it| matches!(it, Notice::StratumReached { stratum: 1, .. })));
}

#[test]
fn a_fragment_fits_only_the_floor_of_the_site_that_it_was_dug_from() {
    let mut dig = Dig::among(2, OBSERVATORY, "");
    let (first, second) = (dig.site.clone(), dig.sites().remove(1));
    dig.site = second;
    dig.enter(ADA, 2);
    dig.brush_all(ADA, &dig.finds(2));
    dig.site = first;
    dig.excavate(ADA, 0..2);
    dig.brush_all(ADA, &dig.finds(3));
    dig.give(ADA, FRAGMENT, 3);
    dig.enter(ADA, 2);
    dig.brush_all(ADA, &dig.finds(2)[..2]);
    assert_in(
        &dig.open(ADA, 2),
        "needs 3 Sigil Fragments from this floor of this site, and you have 2",
    );
    dig.brush_all(ADA, &dig.finds(2)[..1]);
    let mut lores = dig.player(ADA).inventory().stacks().iter().map(|it| it.lore.join(" "));
    assert!(lores.any(|it| it.contains("Observatory #1, stratum 2") && it.contains("The next")));
    assert_in(&dig.open(ADA, 2), "The vault is yours");
    assert_eq!(dig.has(ADA, FRAGMENT), 6 + 6 + 3);
}

#[test]
fn the_guardian_wakes_at_a_refusal_and_stays_beaten() {
    let mut dig = Dig::new(CATACOMB);
    dig.excavate(ADA, 0..3);
    dig.enter(ADA, 3);
    dig.brush_all(ADA, &dig.finds(3)[..4]);
    assert_eq!(dig.count("husk"), 0);
    for _ in 0..2 {
        assert_in(&dig.open(ADA, 3), "The guardian holds this vault");
    }
    assert_eq!((dig.count("husk"), dig.has(ADA, FRAGMENT)), (1, 4));
    dig.restart();
    assert_in(&dig.open(ADA, 3), "The guardian holds this vault");
    let copy = dig.first("husk");
    let copy = dig.clone_mob(copy).unwrap();
    dig.kill(copy, ADA);
    assert_in(&dig.open(ADA, 3), "The guardian holds this vault");
    dig.kill_all(ADA, &["husk"]);
    dig.restart();
    assert_in(
        &dig.open(ADA, 3),
        "is spent: its last vault is sealed for good. Find another with /ruin nearest",
    );
    assert_eq!((dig.count("husk"), dig.has(ADA, FRAGMENT)), (0, 0));
}

#[test]
fn a_spent_site_never_comes_back_and_pays_nothing_by_the_hour() {
    let mut dig = Dig::with(OBSERVATORY, "layout: {strata: 2}");
    dig.say(ADA, "/ruin claim");
    dig.excavate(ADA, 0..2);
    let before = (dig.money(ADA), dig.treasury(ADA), dig.land());
    dig.wait(minutes(72 * 60));
    assert_eq!((dig.money(ADA), dig.treasury(ADA), dig.land()), before);
    assert_in(&dig.open(ADA, 0), "is spent");
    assert_in(&dig.say(ADA, "/ruin nearest"), "Every ancient site in this world is spent");
}

#[test]
fn vaults_gates_plugs_and_braziers_cannot_be_broken_blasted_or_moved() {
    for archetype in [CATACOMB, SHRINE] {
        let mut dig = Dig::new(archetype);
        dig.make_admin(ADA);
        let floor = dig.floor(0);
        let fixed =
            [vec![floor.vault], floor.descent, floor.braziers, Vec::from_iter(floor.plug)].concat();
        let blocks =
            |dig: &Dig| fixed.iter().map(|pos| dig.block(dig.place(*pos))).collect::<Vec<_>>();
        let before = blocks(&dig);
        for place in fixed.iter().map(|pos| dig.place(*pos)).collect::<Vec<_>>() {
            assert!(!dig.mine(ADA, place));
            for route in [Route::Piston, Route::Entity, Route::Flow, Route::Transfer, Route::Open] {
                assert!(!dig.allows(place, route, None));
            }
        }
        let centre = dig.place(floor.vault);
        dig.explode(centre, 9.0);
        assert_eq!(blocks(&dig), before);
        assert!(dig.is(floor.wall[0], "air water"));
    }
}

#[test]
fn a_pool_is_reloaded_and_what_does_not_fit_waits() {
    let mut dig = Dig::new(CATACOMB);
    dig.folder.write("loottables/site_catacomb_0.yml", "entries: bread").unwrap();
    dig.reload("");
    dig.give(ADA, KEY, 2);
    dig.player_mut(ADA).inventory_mut().fill("dirt");
    dig.open(ADA, 0);
    dig.player_mut(ADA).inventory_mut().clear();
    dig.say(ADA, "/qr reward");
    assert_eq!([TABLET, "bread", "cake"].map(|item| dig.has(ADA, item)), [1, 1, 0]);
}

#[test]
fn a_player_who_quits_at_any_step_keeps_the_key_or_gets_the_vault() {
    for ticks in 0..12 {
        let mut dig = Dig::new(OBSERVATORY);
        dig.prepare(ADA, 0);
        dig.prepare(BOB, 0);
        let vault = dig.floor(0).vault;
        dig.touch(ADA, vault);
        dig.run_ticks(ticks);
        dig.quit(ADA);
        dig.tick();
        dig.open(BOB, 0);
        dig.enter(ADA, 0);
        let of_both = |item| dig.has(ADA, item) + dig.has(BOB, item);
        assert_eq!([KEY, TABLET, "cake"].map(of_both), [1, 1, 1], "after {ticks} ticks");
        assert_eq!(dig.has(ADA, KEY) + dig.has(ADA, TABLET), 1, "after {ticks} ticks");
    }
}

#[test]
fn a_key_that_is_dropped_right_after_the_click_opens_nothing() {
    let mut dig = Dig::new(CATACOMB);
    dig.give(ADA, KEY, 1);
    let said = dig.hear(ADA, |dig| {
        dig.touch(ADA, dig.floor(0).vault);
        dig.player_mut(ADA).inventory_mut().clear();
    });
    assert_in(&said, "nothing happened");
    assert_in(&dig.open(ADA, 0), "needs a Ruin Key");
}

#[test]
fn an_adopted_site_plays_as_a_carved_one() {
    for archetype in [CATACOMB, SHRINE, OBSERVATORY] {
        let mut dig = Dig::adopted(archetype);
        assert!(dig.site.adopted.is_some());
        dig.give(ADA, COIN, 12);
        dig.buy(ADA, "Descent Charge");
        dig.brush_all(ADA, &dig.finds(0));
        assert_eq!(dig.has(ADA, "bone"), 12);
        dig.break_walls(ADA, 0, 3);
        dig.go(ADA, dig.floor(0).plates[0]);
        dig.wait(seconds(2));
        assert!(dig.count(SENTINEL) == 1 && !dig.shots().is_empty());
        dig.excavate(ADA, 0..4);
    }
}
