//! Per-player containers.

use super::*;

const PANTRY: &str = "loot: { container-table: food }";

fn pantry() -> (Server, AnchorId) {
    visit(hall(PANTRY, ""))
}

fn empty_it(server: &mut Server, name: &str) {
    server.loot(name);
    take_everything(server, name);
}

#[test]
fn what_is_left_outlives_a_relog_a_restart_and_two_hundred_other_players() {
    let (mut server, _) = pantry();
    server.loot(ADA);
    assert!(server.press(ADA, "bread"));
    server.quit(ADA);
    server.restart();
    for number in 0..200 {
        let name = format!("visitor{number}");
        server.join(&name, server.at(5, 64, 2));
        server.run_ticks(3);
        empty_it(&mut server, &name);
        assert_eq!(food(&server, &name), [10, 4]);
        server.quit(&name);
    }
    server.arrive(ADA);
    server.loot(ADA);
    assert_eq!(
        (offered(&server, ADA).unwrap(), food(&server, ADA)),
        (vec!["apple".to_owned()], [10, 0])
    );
    take_everything(&mut server, ADA);
    assert_eq!(food(&server, ADA), [10, 4]);
}

#[test]
fn clicking_the_slot_and_the_block_as_fast_as_can_be_takes_each_stack_once() {
    for gap_ticks in 0..4 {
        let (mut server, _) = pantry();
        server.loot(ADA);
        for _ in 0..6 {
            for slot in (0..27).chain(0..27) {
                server.press_slot(ADA, slot);
            }
            server.click(ADA, server.at(5, 64, 9));
            server.click(ADA, server.at(5, 64, 9));
            server.run_ticks(gap_ticks);
        }
        empty_it(&mut server, ADA);
        assert_eq!(food(&server, ADA), [10, 4], "{gap_ticks} ticks apart");
    }
}

#[test]
fn a_crash_at_any_tick_of_opening_or_taking_pays_once() {
    for (ticks, is_open) in (1..=5).flat_map(|ticks| [(ticks, false), (ticks, true)]) {
        for crash in Crash::every().step_by(4) {
            let (mut server, _) = pantry();
            server.save();
            server.click(ADA, server.at(5, 64, 9));
            if is_open {
                server.wait(seconds(1));
                assert!(server.press(ADA, "bread"));
            }
            crash.after(ticks, &mut server);
            server.wait(seconds(1));
            empty_it(&mut server, ADA);
            assert_eq!(food(&server, ADA), [10, 4], "tick {ticks}, {crash:?}, open: {is_open}");
        }
    }
}

#[test]
fn a_hopper_a_pick_and_a_blast_with_a_window_open_leave_one_roll_each() {
    for is_blasted in [false, true] {
        let (mut server, _) = pantry();
        let (chest, hopper) = (server.at(5, 64, 9), server.at(5, 63, 9));
        server.arrive(BOB);
        assert!(server.put(ADA, hopper, &Block::of("hopper")));
        server.loot(BOB);
        empty_it(&mut server, ADA);
        assert!(!server.allows(chest, Route::Transfer, None));
        if is_blasted {
            server.explode(chest, 1.0);
        } else {
            server.mine(ADA, chest);
        }
        assert!(server.block(chest).is_air());
        take_everything(&mut server, BOB);
        assert!(server.put(ADA, chest, &Block::of("chest")));
        server.restart();
        server.arrive("late");
        for name in [ADA, BOB, "late"] {
            server.loot(name);
            assert_eq!((offered(&server, name), server.player(name).window()), (None, Some(chest)));
        }
        assert_eq!([food(&server, ADA), food(&server, BOB)], [[10, 4]; 2]);
        assert_eq!(server.spilled(), []);
    }
}

#[test]
fn a_double_chest_is_one_container_even_once_a_half_is_gone() {
    for rotation in Rotation::ALL {
        let (mut server, halves) = double_chest(PANTRY, rotation);
        let mut open = |name, half: usize, mined: Option<usize>| {
            mined.into_iter().for_each(|half| assert!(server.mine(name, halves[half])));
            assert!(!server.click(name, halves[half]));
            server.wait(seconds(1));
            take_everything(&mut server, name);
            assert_eq!(food(&server, name), [10, 4], "half {half}, turned {rotation:?}");
        };
        [(ADA, 0), (ADA, 1), (BOB, 1), (BOB, 0)]
            .into_iter()
            .for_each(|(name, half)| open(name, half, None));
        open(ADA, 1, Some(0));
    }
}

#[test]
fn a_chest_that_the_build_did_not_place_is_ordinary_and_does_not_merge() {
    let (mut server, _) = pantry();
    server.put(ADA, server.at(4, 64, 9), &Block::of("chest[facing=north]"));
    assert_eq!(server.block(server.at(5, 64, 9)).property("type"), Some("single"));
    assert!(server.put(ADA, server.at(2, 64, 5), &Block::of("chest")));
    server.set_block(server.at(8, 64, 5), Block::of("barrel"));
    assert!(server.click(ADA, server.at(2, 64, 5)) && server.click(ADA, server.at(8, 64, 5)));
    server.wait(seconds(1));
    assert_eq!(offered(&server, ADA), None);
}

#[test]
fn each_kind_of_container_has_its_table_and_one_with_none_is_ordinary() {
    let blocks = [([0, 1, 0], "chest"), ([2, 1, 0], "barrel"), ([4, 1, 0], "furnace")];
    let pack = Pack::new()
        .structure("hall", &structure([5, 2, 1], "air", &blocks))
        .file(
            "templates/hall/template.yml",
            "loot: { container-table: boxes, container-tables: { BARREL: prize } }",
        )
        .file("loottables/boxes.yml", "containers: CHEST\nentries: stick");
    let (mut server, _) = visit(pack);
    let found = [0, 2, 4].map(|x| {
        server.click(ADA, server.at(x, 64, 0));
        server.wait(seconds(1));
        offered(&server, ADA).map(|labels| labels.concat())
    });
    assert_eq!(found.each_ref().map(Option::as_deref), [Some("stick"), Some("diamond"), None]);
}

#[test]
fn a_blueprint_chest_is_no_container_as_well() {
    let (mut server, _) =
        visit(hall(PANTRY, "loot-chests: [{ x: 5, y: 1, z: 9, loot-table: prize }]"));
    server.loot(ADA);
    assert_eq!((server.has(ADA, "diamond"), offered(&server, ADA)), (3, None));
}

#[test]
fn with_a_full_inventory_the_stack_stays_where_it_is() {
    let (mut server, _) = pantry();
    server.player_mut(ADA).inventory_mut().fill("dirt");
    server.loot(ADA);
    server.press(ADA, "bread");
    server.wait(seconds(1));
    assert_eq!((offered(&server, ADA).unwrap().len(), server.times_told(ADA, "is full")), (2, 1));
}

#[test]
fn more_stacks_than_slots_come_in_turn() {
    let pack = with_config(hall(PANTRY, ""), "vessel: { rows: 1 }");
    let (mut server, _) =
        visit(pack.file("loottables/food.yml", "entries: { item: bread, amount: 700 }"));
    server.loot(ADA);
    assert_eq!(offered(&server, ADA).unwrap().len(), 9);
    take_everything(&mut server, ADA);
    assert_eq!(server.has(ADA, "bread"), 700);
}

#[test]
fn a_timed_container_is_rolled_again_after_its_cooldown() {
    let timed = "vessel: { refresh-mode: timed, refresh-cooldown: 10m }";
    for (config, bread) in [(timed, [10, 10, 20, 20]), ("", [10; 4])] {
        let (mut server, _) = visit(with_config(hall(PANTRY, ""), config));
        let found = [0, 9, 1, 9].map(|wait| {
            server.wait(minutes(wait));
            server.restart();
            server.wait(seconds(1));
            empty_it(&mut server, ADA);
            server.has(ADA, "bread")
        });
        assert_eq!(found, bread, "{config}");
    }
}

#[test]
fn a_new_round_refills_it_only_where_rewards_repeat() {
    for (repeat, bread) in [(false, 10), (true, 20)] {
        let template = format!("{PANTRY}\nrespawn: 1m\nreward: {{ repeat: {repeat} }}");
        let (mut server, id) = visit(hall(&template, ONE_ZOMBIE));
        empty_it(&mut server, ADA);
        server.clear(ADA, id);
        empty_it(&mut server, ADA);
        re_arm_and_clear(&mut server, id);
        empty_it(&mut server, ADA);
        assert_eq!(server.has(ADA, "bread"), bread);
    }
}

#[test]
fn a_reload_turns_the_containers_of_a_standing_ruin_on_and_off() {
    let (mut server, _) = visit(hall("", ""));
    let template = ("templates/hall/template.yml", PANTRY);
    for ((file, text), is_ours) in
        [(template, true), (("config.yml", "vessel: { enabled: false }"), false)]
    {
        server.folder.write(file, text).unwrap();
        server.say(CONSOLE, "/qr reload");
        server.loot(ADA);
        assert_eq!(offered(&server, ADA).is_some(), is_ours);
    }
}

#[test]
fn a_removed_ruin_gives_nothing_more_through_an_open_window() {
    let (mut server, id) = pantry();
    server.loot(ADA);
    server.remove(id);
    take_everything(&mut server, ADA);
    assert_eq!(
        (food(&server, ADA), offered(&server, ADA), server.spilled()),
        ([0, 0], None, &[][..])
    );
}

#[test]
fn one_who_fails_an_entry_condition_is_told_and_can_come_back() {
    let (mut server, _) = visit(hall(&format!("{PANTRY}\nentry: {{ min-growth: 5 }}"), ""));
    let lines = server.told(ADA).count();
    server.loot(ADA);
    assert_eq!((offered(&server, ADA), server.told(ADA).count()), (None, lines + 1));
    server.player_mut(ADA).state.level = 5;
    empty_it(&mut server, ADA);
    assert_eq!(food(&server, ADA), [10, 4]);
}

#[test]
fn a_bedrock_player_can_take_all_at_once() {
    let (mut server, _) = pantry();
    server.enrol(BOB, server.at(5, 64, 2)).bedrock = true;
    server.arrive(BOB);
    server.loot(BOB);
    assert_eq!(offered(&server, BOB).unwrap(), ["10 x bread", "4 x apple", "Take all"]);
    server.press(BOB, "Take all");
    server.wait(seconds(1));
    assert_eq!(food(&server, BOB), [10, 4]);
}

#[test]
fn a_ruin_that_is_drawn_anew_knows_its_containers_after_a_restart() {
    let template = format!("structure: {{ builder: camp, rotation: random }}\n{PANTRY}");
    let pack = Pack::new().file("loottables/food.yml", FOOD);
    let mut server = pack.file("templates/hall/template.yml", template).only("hall").start();
    server.build_turned("hall", server.at(0, 63, 0), Rotation::ALL[1]);
    let barrels = server.changed_blocks().into_iter().filter(|(_, block)| block.is("barrel"));
    let barrels: Vec<_> = barrels.map(|(place, _)| place).collect();
    assert!(barrels.len() > 1);
    server.restart();
    for (barrel, bread) in barrels.into_iter().zip((10..).step_by(10)) {
        server.join(ADA, barrel);
        server.move_player(ADA, barrel);
        server.wait(seconds(1));
        server.click(ADA, barrel);
        server.wait(seconds(1));
        take_everything(&mut server, ADA);
        assert_eq!(server.has(ADA, "bread"), bread);
        server.quit(ADA);
    }
}
