use super::*;

const GUIDE: &str = "quarryruins:guide_keep";

/// Ada has a guide, and the centre of a keep is 300 blocks east of her.
fn traveller(pack: Pack) -> (Server, AnchorId) {
    let mut server = pack.start();
    let id = server.build("keep", server.at(300, 63, 0));
    server.join(ADA, server.at(5, 65, 5));
    server.wait(seconds(1));
    assert!(server.give(ADA, GUIDE, 1));
    server.save();
    (server, id)
}

fn with_guide_config(keys: &str) -> Pack {
    let quiet = "generation: { enabled: false }\nancient: { enabled: false }";
    keep("").file("config.yml", format!("{quiet}\nguide: {{ {keys} }}"))
}

fn use_guide(server: &mut Server) {
    assert!(server.hold(ADA, GUIDE));
    server.use_item(ADA, false);
    server.run_ticks(2);
}

fn set_out(server: &mut Server) {
    use_guide(server);
    assert!(server.press(ADA, "Lead the way"));
    server.wait(seconds(1));
}

fn last_told(server: &Server) -> String {
    server.told(ADA).last().unwrap_or_default().to_owned()
}

fn is_led(server: &mut Server) -> bool {
    let lines = server.told(ADA).count();
    server.wait(seconds(1));
    server.told(ADA).skip(lines).any(|line| line.contains("blocks"))
}

#[test]
fn it_is_refunded_once_however_the_journey_ends_early() {
    let endings: [fn(&mut Server); 9] = [
        |server| _ = server.run(ADA, "/qr guide cancel"),
        |server| _ = server.run(CONSOLE, "/qr guide clear ada"),
        |server| assert!(!server.swap_hands(ADA)),
        |server| {
            let world = server.create_world("other", 0..=255);
            server.move_player(ADA, Place { world, ..server.at(300, 64, 5) });
        },
        |server| {
            server.quit(ADA);
            server.join(ADA, server.at(5, 65, 5));
        },
        Server::restart,
        Server::restart_plugin,
        Server::drill,
        Server::crash,
    ];
    for (number, end) in endings.iter().enumerate() {
        let (mut server, _) = traveller(keep(""));
        set_out(&mut server);
        assert!(server.has(ADA, GUIDE) == 0 && is_led(&mut server));
        end(&mut server);
        server.wait(seconds(1));
        assert!(server.has(ADA, GUIDE) == 1 && !is_led(&mut server), "ending {number}");
        server.crash();
        server.wait(seconds(1));
        assert_eq!(server.has(ADA, GUIDE), 1, "ending {number}");
    }
}

#[test]
fn a_crash_at_any_tick_of_setting_out_leaves_one_guide() {
    for ticks in 1..=6 {
        for crash in Crash::every().step_by(4) {
            let (mut server, _) = traveller(keep(""));
            use_guide(&mut server);
            server.press(ADA, "Lead the way");
            crash.after(ticks, &mut server);
            server.wait(seconds(1));
            server.say(ADA, "/qr guide cancel");
            assert_eq!(server.has(ADA, GUIDE), 1, "tick {ticks}, {crash:?}");
        }
    }
}

#[test]
fn it_is_spent_on_arrival_unless_the_template_says_not() {
    for (template, left) in [("", 0), ("guide-item: { consumable: false }", 1)] {
        let (mut server, _) = traveller(keep(template));
        set_out(&mut server);
        server.walk(ADA, 256, 65, 5);
        assert!(is_led(&mut server));
        server.walk(ADA, 257, 65, 5);
        assert!(server.say(ADA, "/qr guide cancel").contains("follow no guide"));
        server.crash();
        server.wait(seconds(1));
        assert_eq!((server.has(ADA, GUIDE), server.times_told(ADA, "has brought you")), (left, 1));
    }
}

#[test]
fn every_refusal_comes_before_the_guide_is_taken() {
    let refusal = |server: &mut Server| {
        use_guide(server);
        assert_eq!((server.has(ADA, GUIDE), screen_text(server, ADA)), (1, String::new()));
        last_told(server)
    };
    let (mut server, _) = traveller(with_guide_config("search-radius: 299"));
    assert!(refusal(&mut server).contains("within 299 blocks"));
    server.walk(ADA, 280, 64, 5);
    assert!(refusal(&mut server).contains("already at The keep"));
    let world = server.create_world("other", 0..=255);
    server.move_player(ADA, Place { world, ..server.at(200, 64, 5) });
    assert!(refusal(&mut server).contains("in another world"));
    server.walk(ADA, 100, 64, 5);
    set_out(&mut server);
    server.give(ADA, GUIDE, 1);
    use_guide(&mut server);
    assert_eq!((server.has(ADA, GUIDE), server.times_told(ADA, "already follow")), (1, 1));
}

#[test]
fn saying_no_or_parting_with_the_guide_starts_nothing() {
    let (mut server, _) = traveller(keep(""));
    use_guide(&mut server);
    assert!(server.press(ADA, "Not now"));
    assert!(!is_led(&mut server) && server.has(ADA, GUIDE) == 1);
    use_guide(&mut server);
    server.player_mut(ADA).inventory_mut().clear();
    assert!(server.press(ADA, "Lead the way"));
    assert!(!is_led(&mut server) && last_told(&server).contains("no longer have"));
}

#[test]
fn a_compass_with_the_guides_name_is_a_compass() {
    let (mut server, _) = traveller(keep(""));
    let forged = Item { mark: None, ..server.make_items(GUIDE, 1).remove(0) };
    server.player_mut(ADA).inventory_mut().clear();
    server.player_mut(ADA).inventory_mut().add(&forged);
    assert!(server.hold(ADA, "compass"));
    server.use_item(ADA, false);
    server.wait(seconds(1));
    assert_eq!(screen_text(&server, ADA), "");
}

#[test]
fn it_leads_to_the_nearest_uncleared_ruin_of_its_template() {
    let (mut server, near) = traveller(keep("").room("well", "", ""));
    server.build("well", server.at(0, 63, 100));
    let far = server.build("keep", server.at(-2000, 63, -2000));
    set_out(&mut server);
    assert!(last_told(&server).contains("300 blocks east"), "{}", last_told(&server));
    server.join(BOB, server.at(305, 64, 2));
    server.wait(seconds(3));
    server.clear(BOB, near);
    assert!(last_told(&server).contains("2828 blocks north-west"), "{}", last_told(&server));
    server.remove(far);
    server.wait(seconds(1));
    assert!(last_told(&server).contains("lost the trail"));
    server.build("keep", server.at(0, 63, 400));
    server.wait(seconds(6));
    assert!(last_told(&server).contains("400 blocks south"), "{}", last_told(&server));
}

#[test]
fn the_trail_points_at_the_ruin_for_its_follower_alone_and_changes_colour_near_it() {
    let keys =
        "discover-radius: 5, particle: { type: DUST, points: 3, near-color: RED, far-color: BLUE }";
    let (mut server, _) = traveller(with_guide_config(keys));
    set_out(&mut server);
    let trail = server.particles().last().unwrap().clone();
    let points: Vec<_> = trail.points.iter().map(|it| (it.x.floor(), it.z.floor())).collect();
    assert_eq!(points, [(6.0, 5.0), (7.0, 5.0), (8.0, 5.0)]);
    assert_eq!((trail.viewer, trail.color), (Some(server.player(ADA).id), 0xFF));
    server.walk(ADA, 280, 64, 5);
    assert_eq!(server.particles().last().unwrap().color, 0xFF_00_00);
}

#[test]
fn the_config_chooses_the_display_and_the_gesture() {
    let keys =
        "display: actionbar, actionbar: '{distance}m to {ruin} in {world}', exit-action: drop";
    let (mut server, _) = traveller(with_guide_config(keys));
    set_out(&mut server);
    assert_eq!(last_told(&server), "300m to The keep in world");
    server.give(ADA, "stick", 2);
    assert!(server.swap_hands(ADA) && server.swap_hands(ADA) && server.hold(ADA, "stick"));
    assert!(!server.drop_held(ADA) && server.drop_held(ADA));
    server.wait(seconds(1));
    assert_eq!(server.has(ADA, GUIDE), 1);
}

#[test]
fn with_no_display_the_placeholders_still_tell_the_way() {
    let (mut server, _) =
        traveller(with_guide_config("display: none, particle: { enabled: false }"));
    let values = |server: &Server| {
        let names = ["guide_active", "guide_distance", "guide_direction"];
        names.map(|name| server.placeholder(ADA, name).unwrap_or_default()).join(" ")
    };
    set_out(&mut server);
    assert!(!is_led(&mut server) && server.particles().is_empty());
    assert_eq!(values(&server), "true 300 east");
    server.say(ADA, "/qr guide cancel");
    assert_eq!(values(&server), "false 0 ");
}

#[test]
fn only_an_admin_can_clear_anothers_guide() {
    let (mut server, _) = traveller(keep(""));
    set_out(&mut server);
    server.join(BOB, server.at(0, 64, 0));
    assert!(server.say(BOB, "/qr guide clear ada").contains("quarryruins.command.guide.clear"));
    assert!(is_led(&mut server));
}
