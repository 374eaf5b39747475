//! When placeholders are sent. `scenarios/realms/placeholders.play` has their values.

use quarry_protocol::Action;

use super::*;

/// How often values are sent for `deed` and in the five seconds after it.
fn sent(server: &mut Server, deed: impl FnOnce(&mut Server)) -> usize {
    let before = server.actions().len();
    deed(server);
    server.run_ticks(100);
    let is_sent = |it: &&Action| matches!(it, Action::SetPlaceholders { .. });
    server.actions()[before..].iter().filter(is_sent).count()
}

#[test]
fn values_are_sent_only_to_those_for_whom_they_change() {
    let pack = pack("time-limit: 5m", "").with(|options| options.record_actions = true);
    let (mut server, _) = yard(pack, 1);
    server.arrive(BOB);
    assert_eq!(sent(&mut server, |it| it.join("far", it.at(900, 64, 0))), 0);
    assert_eq!(sent(&mut server, |it| it.move_player(BOB, it.at(8, 64, 8))), 0);
    assert_eq!(sent(&mut server, |it| it.kill(it.first("zombie"), ADA)), 1);
    activate(&mut server);
    // The clock moves once a second, for Ada and for Bob.
    assert_eq!(sent(&mut server, |_| {}), 10);
}

#[test]
fn every_name_is_answered_far_from_any_ruin() {
    let names = "ruin stage max_stage stage_name completed objective progress kills_ZOMBIE \
        boss_active boss_unlocked boss_kills boss_required boss_remaining realm_active realm_tier \
        realm_name realm_affixes realm_affix_count realm_mobs realm_total realm_time guide_active \
        guide_ruin guide_distance guide_direction guide_world keystone_tier";
    let mut server = pack("", "").start();
    server.arrive(ADA);
    for name in names.split(' ') {
        assert!(server.placeholder(ADA, name).is_some(), "{name}");
    }
    assert_eq!(server.placeholder(ADA, "stages"), None);
}

#[test]
fn values_come_back_after_a_join_and_go_with_the_ruin() {
    let (mut server, id) = yard(pack("", ""), 1);
    server.quit(ADA);
    server.arrive(ADA);
    assert_eq!(server.placeholder(ADA, "ruin").unwrap(), "The yard");
    server.remove(id);
    assert_eq!(server.placeholder(ADA, "ruin").unwrap(), "");
}

#[test]
fn a_guide_shows_its_bearing() {
    let (mut server, _) = yard(pack("", ""), 1);
    server.walk(ADA, 305, 64, 5);
    assert!(
        server.give(ADA, "quarryruins:guide_yard", 1) && server.hold(ADA, "quarryruins:guide_yard")
    );
    server.use_item(ADA, false);
    server.tick();
    assert!(server.press(ADA, "Lead the way"));
    server.wait(seconds(2));
    let values = ["active", "ruin", "distance", "direction", "world"]
        .map(|name| server.placeholder(ADA, &format!("guide_{name}")).unwrap());
    assert_eq!(values, ["true", "The yard", "300", "west", "world"]);
    server.say(ADA, "/qr guide cancel");
    assert_eq!(server.placeholder(ADA, "guide_active").unwrap(), "false");
}
