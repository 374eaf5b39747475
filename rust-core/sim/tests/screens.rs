//! One view as a menu, a form and text. The codex of ruins and the Curator are the views.

use crate::support::*;

const COIN: &str = "quarryruins:relic_coin";
const MAP: &str = "quarryruins:ruin_map";

fn at_the_curator(is_bedrock: bool, forms_fail: bool) -> Server {
    let mut server = Pack::new().start();
    server.forms_fail = forms_fail;
    let place = server.at(0, 64, 0);
    server.enrol(ADA, place).bedrock = is_bedrock;
    server.join(ADA, place);
    server.give(ADA, COIN, 20);
    server.say(ADA, "/ruin curator");
    server
}

#[test]
fn a_menu_a_form_and_a_form_that_fails_sell_alike() {
    for (is_bedrock, forms_fail) in [(false, false), (true, false), (true, true)] {
        let mut server = at_the_curator(is_bedrock, forms_fail);
        assert_eq!(server.player(ADA).screen().unwrap().is_form(), is_bedrock && !forms_fail);
        assert!(server.press(ADA, "Astrolabe"));
        server.wait(seconds(1));
        assert_eq!([server.has(ADA, COIN), server.has(ADA, "quarryruins:astrolabe")], [4, 1]);
    }
}

#[test]
fn a_click_on_a_screen_that_has_been_replaced_does_nothing() {
    let mut server = at_the_curator(false, false);
    server.run(ADA, "/qr codex");
    assert!(server.press(ADA, "Ruin Map"));
    server.wait(seconds(1));
    assert_eq!([server.has(ADA, COIN), server.has(ADA, MAP)], [20, 0]);
}

#[test]
fn a_click_and_a_close_in_one_tick_leave_no_menu_open() {
    let mut server = at_the_curator(false, false);
    assert!(server.press(ADA, "Ward Charm"));
    server.close_screen(ADA);
    server.wait(seconds(1));
    assert!(server.player(ADA).screen().is_none());
}

#[test]
fn a_reload_closes_every_screen() {
    let mut server = at_the_curator(false, false);
    server.say(CONSOLE, "/qr reload");
    assert!(server.player(ADA).screen().is_none());
}

#[test]
fn a_long_list_has_pages_and_the_console_gets_it_whole() {
    let rooms = |pack: Pack, n| pack.room(&format!("hut{n:02}"), "", "");
    let mut server = (0..70).fold(Pack::new(), rooms).start();
    let text = server.say(CONSOLE, "/qr codex");
    assert!((0..70).all(|n| text.contains(&format!("The hut{n:02}"))), "{text}");

    server.join(ADA, server.at(0, 64, 0));
    server.tick();
    server.say(ADA, "/qr codex");
    let mut turn = |label| {
        let turned = server.press(ADA, label);
        server.run_ticks(2);
        turned
    };
    let turns =
        ["Back to", "On to page 2 of 3", "On to page 3", "On to", "Back to page 2"].map(&mut turn);
    assert_eq!(turns, [false, true, true, false, true]);
}
