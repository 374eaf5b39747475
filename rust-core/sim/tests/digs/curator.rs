use super::*;

const WARD: &str = "quarryruins:ward_charm";
const CHARGE: &str = "quarryruins:descent_charge";

fn with_coins(coins: u32) -> Dig {
    let mut dig = Dig::new(OBSERVATORY);
    dig.give(ADA, COIN, coins);
    dig
}

#[test]
fn a_ward_charm_is_refused_before_any_coin_is_burnt() {
    let mut dig = with_coins(20);
    assert_in(&dig.buy(ADA, "Ward Charm"), "quiet already");
    dig.break_walls(ADA, 0, 2);
    dig.go(ADA, dig.site.surface.offset(20, 0, 0));
    assert_in(&dig.buy(ADA, "Ward Charm"), "not in an ancient site");
    assert_eq!(dig.has(ADA, COIN), 20);

    // Directly on top of a site is in it.
    dig.go(ADA, dig.site.surface);
    dig.say(ADA, "/ruin curator");
    dig.hear(ADA, |dig| assert!(dig.press(ADA, "Ward Charm") && dig.press(ADA, "Ward Charm")));
    assert_eq!([dig.has(ADA, COIN), dig.has(ADA, WARD), dig.alert(ADA)], [12, 0, 0]);
    assert_eq!(dig.money(ADA), 0);
}

#[test]
fn of_two_who_quiet_one_alert_the_second_keeps_a_charm() {
    let mut dig = with_coins(8);
    dig.enter(BOB, 0);
    dig.give(BOB, COIN, 8);
    dig.break_walls(ADA, 0, 1);
    [ADA, BOB].iter().for_each(|name| _ = dig.say(name, "/ruin curator"));
    dig.hear(ADA, |dig| assert!(dig.press(ADA, "Ward Charm") && dig.press(BOB, "Ward Charm")));
    assert_eq!(dig.has(ADA, WARD) + dig.has(BOB, WARD), 1);
}

#[test]
fn a_descent_charge_saves_a_floor_whose_finds_were_mined() {
    let mut dig = with_coins(30);
    dig.excavate(ADA, 0..2);
    assert_in(&dig.buy(ADA, "Descent Charge"), "gate is open already");
    dig.go(ADA, dig.site.surface);
    assert_in(&dig.buy(ADA, "Descent Charge"), "only in a site's rooms");
    dig.enter(ADA, 2);
    dig.finds(2).into_iter().for_each(|pos| assert!(dig.break_block(ADA, pos)));
    dig.buy(ADA, "Descent Charge");
    dig.restart();
    assert_eq!((dig.finds(2).len(), dig.has(ADA, COIN)), (6, 18));
    dig.brush_all(ADA, &dig.finds(2)[..3]);
    assert!(dig.break_block(ADA, dig.finds(2)[0]));
    assert_eq!(dig.alert(ADA), 0);
    assert_in(&dig.open(ADA, 2), "The vault is yours");
}

#[test]
fn a_descent_charge_is_refused_where_every_find_would_fall() {
    let mut dig = with_coins(12);
    let floor = dig.floor(0);
    for pos in floor.room.positions().filter(|pos| pos.y == floor.stand.y) {
        let place = dig.place(pos.offset(0, -2, 0));
        dig.set_block(place, Block::of("air"));
    }
    assert_in(&dig.buy(ADA, "Descent Charge"), "No find can be placed");
    assert_eq!(dig.has(ADA, COIN), 12);
}

#[test]
fn carried_aids_are_used_up_only_when_they_work() {
    let mut dig = Dig::new(OBSERVATORY);
    assert!(dig.give(ADA, WARD, 2) && dig.give(ADA, CHARGE, 2));
    assert_in(&dig.use_held(ADA, WARD), "quiet already");
    dig.break_walls(ADA, 0, 1);
    dig.use_held(ADA, WARD);
    dig.use_held(ADA, CHARGE);
    assert_eq!([dig.has(ADA, WARD), dig.has(ADA, CHARGE), dig.alert(ADA)], [1, 1, 0]);
    assert_eq!(dig.finds(0).len(), 12);
}

#[test]
fn items_cost_their_price_and_need_room() {
    let mut dig = with_coins(50);
    dig.player_mut(ADA).inventory_mut().fill("dirt");
    assert_in(&dig.buy(ADA, "Astrolabe"), "inventory is full");
    dig.player_mut(ADA).inventory_mut().remove("dirt", 5 * 64);
    let left = ["Ruin Map", "Astrolabe", "Ancient Tablet"].map(|line| {
        dig.buy(ADA, line);
        dig.has(ADA, COIN)
    });
    assert_eq!(left, [44, 28, 4]);
    assert_in(&dig.buy(ADA, "Ruin Map"), "That costs 6 x Relic Coin, and you have 4");
    assert_eq!(
        ["quarryruins:ruin_map", "quarryruins:astrolabe", TABLET].map(|it| dig.has(ADA, it)),
        [1; 3]
    );
}

#[test]
fn a_placed_curator_stays_until_he_is_removed() {
    let mut dig = with_coins(6);
    dig.make_admin(ADA);
    dig.say(ADA, "/ruin admin curator west");
    assert_in(&dig.say(ADA, "/ruin admin curator"), "already");
    dig.reload("");
    dig.restart();
    dig.go(ADA, BlockPos::new(3000, 64, 0));
    dig.enter(ADA, 0);
    dig.wait(seconds(3));
    assert_eq!(dig.count("wandering_trader"), 1);
    let curator = dig.first("wandering_trader");
    dig.hear(ADA, |dig| _ = dig.click_mob(ADA, curator));
    dig.hear(ADA, |dig| assert!(dig.press(ADA, "Ruin Map")));
    assert_eq!(dig.has(ADA, "quarryruins:ruin_map"), 1);
    dig.say(ADA, "/ruin admin curator remove");
    assert_eq!(dig.count("wandering_trader"), 0);
    dig.restart();
    dig.wait(seconds(3));
    assert_eq!(dig.count("wandering_trader"), 0);
}
