//! Mechanisms that are made by commands.

use super::*;

#[test]
fn a_mechanism_that_was_made_in_a_turned_ruin_works_where_it_was_picked() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::Quarter);
    edit(
        &mut server,
        "mech new door\nadd 4 63 2\nmech trigger interact\nadd 6 64 6\nadd 7 65 6
        mech action fill region material=oak_stairs[facing=north]
        add 2 63 8\nmech action teleport yaw=180\nmech action message It opens: x=1 {player}
        mech action give item=bread amount=3 name=Old loaf\nmech action sound block.bell.use
        mech drop 5\nmech flag once\nmech done",
    );
    let wanted = [
        "2 64 8 door: teleport",
        "4 63 2 door: interact -> fill, teleport, message, give",
        "6 64 6 door: fill",
    ];
    assert_eq!(labels(&server)[..3], wanted);
    saved(&mut server);
    server.walk(ADA, 4, 64, 3);
    server.hold_nothing(ADA);
    server.click(ADA, server.at(4, 63, 2));
    server.wait(seconds(2));
    assert!(server.block(server.at(7, 65, 6)).matches(&Block::of("oak_stairs[facing=north]")));
    let ada = server.player(ADA);
    assert_eq!((ada.state.place, ada.facing.yaw), (server.at(2, 64, 8), 180.0));
    assert_eq!((server.has(ADA, "bread"), server.times_told(ADA, "It opens: x=1 ada")), (3, 1));
}

#[test]
fn every_trigger_and_action_is_written_as_the_reader_wants_it() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::ThreeQuarters);
    for (number, trigger) in
        ["break", "REDSTONE", "region_enter", "stage 1", "timer 30s"].iter().enumerate()
    {
        let lines = format!(
            "mech new m{number}\nadd 4 63 4\nmech trigger {trigger}\nmech action title Hi subtitle=you there"
        );
        edit(&mut server, &format!("{lines}\nmech done"));
    }
    edit(
        &mut server,
        "mech edit m0\nadd 5 63 5\nmech action spawn pos mob=zombie count=2
        mech action fill fx=1 fy=1 fz=1 tx=2 ty=1 tz=2 material=cobweb
        mech action effect speed level=2\nmech action command say hello {player} as=console
        mech action loot prize\nmech action particle flame x=1 y=2 z=3\nmech action npc Old Tom
        mech flag cooldown 5m\nmech flag radius 8\nmech flag require-stage 1\nmech done",
    );
    says(&mut server, "check", "Errors: 0. Warnings: 0.");
    let text = saved(&mut server);
    for wanted in [
        "    trigger: { type: TIMER, interval: 30s }\n",
        "      - { type: FILL, material: cobweb, from: { x: 1, y: 1, z: 1 }, to: { x: 2, y: 1, z: 2 } }\n",
        "{ type: COMMAND, command: \"say hello {player}\", as: console }",
        "{ type: LOOT, table: prize }",
        "{ type: NPC, name: \"Old Tom\", x: 5, y: 1, z: 5 }",
    ] {
        assert!(text.contains(wanted), "{wanted} is not in\n{text}");
    }
}

#[test]
fn positions_count_from_the_origin_of_a_mechanism_that_has_one() {
    let mechanisms = "mechanisms:
  - { id: m, origin: guard, trigger: { type: INTERACT, x: 1, y: 0, z: 0 }, actions: { type: MESSAGE, text: Hi } }
";
    let (mut server, _) = editing(&format!("{BLUEPRINT}{mechanisms}"), Rotation::None);
    assert_eq!(labels(&server)[1], "4 63 3 m: interact -> message");
    edit(&mut server, "mech edit m\nmech action sound block.bell.use\nmech discard");
    edit(&mut server, "mech edit m\nadd 3 63 6\nmech trigger break");
    let text = saved(&mut server);
    assert!(text.contains("BLOCK_BREAK, x: 0, y: 0, z: 3") && !text.contains("SOUND"), "{text}");
}

#[test]
fn each_mistake_is_told_when_it_is_made() {
    let (mut server, _) = editing(BLUEPRINT, Rotation::None);
    for (line, wanted) in [
        ("mech trigger stage 1", "No mechanism is open"),
        ("mech new a:b", "cannot be an id"),
        ("mech new GUARD", "There is an entry GUARD already"),
        ("mech edit guard", "guard is no mechanism"),
        ("mech new m", "is open"),
        ("mech done", "no trigger yet"),
        ("mech trigger region", "Pick two opposite corners"),
        ("mech trigger timer soon", "not a duration"),
        ("mech trigger lever", "is not one of: interact, break"),
        ("add 50 63 0", "outside the ruin"),
        ("mech trigger timer 5s", "interval=5s"),
        ("mech done", "no action yet"),
        ("mech drop 1", "no action yet"),
        ("mech action mesage Hi", "Did you mean MESSAGE?"),
        ("mech action sound block.bell.use volum=2", "Did you mean volume?"),
        ("mech action sound block.bell.use 2", "The keys are sound, volume, pitch"),
        ("mech action spawn zombie x=1 y=1", "lacks z="),
        ("mech action spawn zombi", "Did you mean zombie?"),
        ("mech action effect sped", "1. type=EFFECT"),
        ("mech done", "m: "),
        ("save", "Nothing was saved"),
    ] {
        says(&mut server, line, wanted);
    }
    assert_eq!(server.times_told(ADA, "Did you mean `speed`?"), 2);
}
