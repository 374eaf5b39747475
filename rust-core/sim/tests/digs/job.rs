use super::*;

#[test]
fn the_games_own_suspicious_blocks_earn_once_and_keep_their_item() {
    let mut dig = Dig::new(OBSERVATORY);
    dig.go(ADA, BlockPos::new(3000, 64, 0));
    let place = dig.at(3001, 63, 0);
    for _ in 0..2 {
        dig.bury(place, "suspicious_sand", Some(bread(1)));
        dig.brush_all(ADA, &[place.pos]);
        dig.restart();
    }
    assert_eq!((dig.xp(ADA), dig.money(ADA)), (6, 500));
    dig.bury(place, "suspicious_sand", Some(bread(1)));
    dig.brush_all(ADA, &[place.pos]);
    assert!(dig.ground().iter().any(|(_, item)| *item == bread(1)));
}

#[test]
fn a_pot_earns_unless_a_player_placed_it() {
    let mut dig = Dig::new(OBSERVATORY);
    dig.go(ADA, BlockPos::new(3000, 64, 0));
    let (found, own) = (dig.at(3001, 64, 0), dig.at(3002, 64, 0));
    dig.set_block(found, Block::of("decorated_pot"));
    assert!(dig.put(ADA, own, &Block::of("decorated_pot")));
    dig.restart();
    assert!(dig.break_block(ADA, own.pos));
    assert_eq!(dig.xp(ADA), 0);
    assert!(dig.break_block(ADA, found.pos));
    assert_eq!(dig.xp(ADA), 4);
}

#[test]
fn pay_grows_with_the_level_and_the_mastery_doubles_xp_and_adds_coins() {
    let job = "job: {level-xp: 6, level-xp-growth: 0, mastery: {level: 3, coin-chance: 1}}";
    let mut dig = Dig::with(OBSERVATORY, job);
    dig.brush_all(ADA, &dig.finds(0)[..2]);
    assert_eq!((dig.xp(ADA), dig.money(ADA), dig.has(ADA, COIN)), (12, 500 + 550, 0));
    dig.brush_all(ADA, &dig.finds(0)[..1]);
    assert_eq!((dig.xp(ADA), dig.money(ADA), dig.has(ADA, COIN)), (24, 1050 + 600, 1));
    assert_in(&dig.say(ADA, "/ruin job"), "level 5");
}

fn sense(dig: &mut Dig, sneaking: bool) -> Vec<BlockPos> {
    assert!(dig.hold(ADA, "brush") || dig.give(ADA, "brush", 1) && dig.hold(ADA, "brush"));
    dig.use_item(ADA, sneaking);
    dig.tick();
    dig.player(ADA).highlights().to_vec()
}

#[test]
fn relic_sense_shows_our_treasure_to_one_player_and_then_rests() {
    let mut dig = Dig::new(OBSERVATORY);
    dig.enter(BOB, 0);
    let floor = dig.floor(0);
    let own = dig.place(floor.finds[5].offset(0, 1, 0));
    assert!(dig.put(ADA, own, &Block::of("chest")));
    dig.brush_all(ADA, &floor.finds[..1]);
    assert_eq!(sense(&mut dig, false), []);
    let mut shown = sense(&mut dig, true);
    let mut near = [&floor.finds[1..], &[floor.vault]].concat();
    near.retain(|pos| pos.distance(floor.stand) <= 8.0);
    shown.sort();
    near.sort();
    assert_eq!(shown, near);
    assert_eq!(dig.player(BOB).highlights(), []);
    dig.wait(seconds(9));
    dig.restart();
    assert_eq!(sense(&mut dig, true), []);
    assert_eq!(dig.times_told(ADA, "Relic Sense is ready in"), 1);
    dig.reload("job: {relic-sense: {most-targets: 2}}");
    dig.wait(seconds(60));
    assert_eq!(sense(&mut dig, true).len(), 2);
}

#[test]
fn relic_sense_shows_a_ruins_chest() {
    let mut dig = Dig::with(OBSERVATORY, "");
    let corner = dig.at(3000, 63, 0);
    dig.build("crypt", corner);
    dig.go(ADA, BlockPos::new(3005, 64, 4));
    assert_eq!(sense(&mut dig, true), [BlockPos::new(3005, 64, 9)]);
}
