use quarry_protocol::{Actor, Query};

use super::*;

#[test]
fn a_find_pays_once_and_its_placeholder_never_drops() {
    let mut dig = Dig::new(OBSERVATORY);
    dig.enter(BOB, 0);
    let find = dig.place(dig.finds(0)[0]);
    // Two players finish in one tick, before the block has turned.
    let actor = Actor { player: Some(dig.player(BOB).id), permissions: Vec::new() };
    dig.ask(Query::Brush { actor, place: find });
    dig.brush(ADA, find);
    dig.wait(seconds(1));
    assert_eq!([dig.has(BOB, "bone"), dig.has(ADA, "bone")], [1, 0]);
    assert_eq!([dig.xp(BOB), dig.xp(ADA)], [6, 0]);
    assert_eq!(dig.ground(), []);
}

#[test]
fn a_dragged_brush_pays_for_the_block_that_it_ends_on() {
    let mut dig = Dig::new(OBSERVATORY);
    let finds: Vec<_> = dig.finds(0).into_iter().map(|pos| dig.place(pos)).collect();
    assert!(dig.drag_brush(ADA, finds[0], finds[1]));
    dig.wait(seconds(1));
    assert_eq!(dig.has(ADA, "bone"), 1);
    dig.brush_all(ADA, &dig.finds(0));
    assert_eq!(dig.has(ADA, "bone"), 6);
}

#[test]
fn mining_a_find_pays_nothing_says_why_and_raises_no_alert() {
    let mut dig = Dig::new(OBSERVATORY);
    dig.enter(ADA, 2);
    let find = dig.finds(2)[0];
    assert_in(&dig.hear(ADA, |dig| assert!(dig.break_block(ADA, find))), "Mining destroyed");
    assert_eq!([dig.has(ADA, "bone"), dig.has(ADA, FRAGMENT), dig.xp(ADA), dig.alert(ADA)], [0; 4]);
    assert_in(&dig.screen_of(ADA, "/ruin"), "Finds left: 5");
}

#[test]
fn a_find_outlasts_a_blast_and_the_loss_of_its_support() {
    let mut dig = Dig::new(OBSERVATORY);
    let finds = dig.finds(0);
    assert!(dig.break_block(ADA, finds[0].offset(0, -1, 0)));
    let centre = dig.place(finds[1]);
    dig.explode(centre, 2.0);
    dig.wait(seconds(1));
    dig.brush_all(ADA, &finds);
    assert_eq!(dig.has(ADA, "bone"), 6);
}

#[test]
fn a_crash_neither_doubles_a_find_nor_loses_what_it_gave() {
    let mut dig = Dig::new(OBSERVATORY);
    let finds = dig.finds(0);
    dig.brush_all(ADA, &finds[..2]);
    dig.crash();
    dig.enter(ADA, 0);
    assert_eq!(dig.finds(0), finds[2..]);
    assert_eq!([dig.has(ADA, "bone"), dig.xp(ADA)], [2, 12]);
}

#[test]
fn only_the_floors_whose_gates_take_fragments_give_them() {
    let mut dig = Dig::new(OBSERVATORY);
    let (surface, finds) = (dig.site.surface, dig.site.finds.clone());
    dig.go(ADA, surface);
    dig.brush_all(ADA, &finds);
    assert_eq!([dig.has(ADA, "bone"), dig.has(ADA, FRAGMENT)], [8, 0]);
    let after = [0, 1, 2, 3].map(|stratum| {
        dig.brush_all(ADA, &dig.finds(stratum));
        dig.has(ADA, FRAGMENT)
    });
    assert_eq!(after, [0, 0, 6, 12]);
}

#[test]
fn the_self_check_looks_at_the_sites_as_they_were_built() {
    let mut dig = Dig::new(CATACOMB);
    let report = dig.say(CONSOLE, "/ruin admin selfcheck");
    assert_in(&report, "The self-check passed");
    assert_in(&report, "8 on the surface, 24 in rooms, and 0 spots refused");
    assert_eq!(dig.complaints(), [""; 0]);
    dig.reload("layout: {room-finds: 9}, vaults: {stratum-3-fragments: 8}");
    let fault = "stratum 3: its finds give 6 Sigil Fragments, and its gate needs 8";
    assert_in(&dig.complaints().join("\n"), fault);
    assert_in(&dig.say(CONSOLE, "/ruin admin selfcheck"), fault);
}
