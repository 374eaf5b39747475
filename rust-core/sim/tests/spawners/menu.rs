//! The edit menu, as a chest and as a form.

use super::*;

#[track_caller]
fn press(server: &mut Server, labels: &[&str]) {
    for label in labels {
        let shown = server.player(ADA).screen().map(|screen| screen.text());
        assert!(server.press(ADA, label), "no {label} on {shown:?}");
        server.run_ticks(2);
    }
}

#[test]
fn the_menu_edits_every_field_and_the_mobs() {
    for bedrock in [false, true] {
        let mut server = meadow().start();
        let ada = server.enrol(ADA, server.at(0, 64, 0));
        (ada.op, ada.bedrock) = (true, bedrock);
        server.join(ADA, server.at(0, 64, 0));
        spawner(&mut server, "cow 2 8");
        spawner(&mut server, "edit");
        assert_eq!(server.player(ADA).screen().unwrap().is_form(), bedrock);
        for (field, value) in [
            ("count:", "Raise the count"),
            ("radius:", "Lower the radius"),
            ("delay:", "5m-15m"),
            ("leash:", "128"),
            ("activation:", "64"),
            ("exclusion:", "Raise the exclusion"),
            ("light:", "8-15"),
        ] {
            press(&mut server, &[field, value, "Back"]);
        }
        press(
            &mut server,
            &["clock:", "group:", "time:", "weather:", "mode:", "mode:", "running:"],
        );
        press(&mut server, &["Add a mob", "chicken", "Raise the weight", "Raise the cap", "Back"]);
        press(&mut server, &["cow (", "Take this mob away"]);
        let info = spawner(&mut server, "info").replace('\n', "  ");
        assert_has(
            &info,
            "mobs: chicken (weight 2, at most 1)  count: 3  radius: 7  delay: 5m-15m  clock: game  \
             group: on  leash: 128  activation: 64  exclusion: 1  time: day  light: 8-15  \
             weather: clear  mode: beacon  running: off",
        );
    }
}

#[test]
fn removal_asks_first() {
    let mut server = placed(meadow(), &["cow 2 8", "edit"]);
    press(&mut server, &["Remove the spawner"]);
    assert_eq!(server.count("cow"), 2);
    press(&mut server, &["Yes"]);
    server.wait(seconds(1));
    assert_eq!((server.count("cow"), server.player(ADA).screen().is_none()), (0, true));
}

#[test]
fn a_click_is_checked_as_a_command_is() {
    let mut server = placed(meadow(), &["cow 2 8", "set leash 8", "edit"]);
    press(&mut server, &["radius:", "Raise the radius"]);
    assert_eq!(server.times_told(ADA, "leash would be shorter"), 1);
    server.player_mut(ADA).op = false;
    press(&mut server, &["Lower the radius"]);
    assert_eq!(server.times_told(ADA, "You need the permission"), 1);
    assert_has(&server.say(CONSOLE, "/qr spawner info 1"), "radius: 8");

    server.player_mut(ADA).op = true;
    spawner(&mut server, "edit");
    server.run(CONSOLE, "/qr spawner remove 1");
    press(&mut server, &["group:"]);
    assert_eq!(server.times_told(ADA, "There is no spawner 1"), 1);
    assert!(server.player(ADA).screen().is_none());
}
