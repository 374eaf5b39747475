//! Staging and the in-game editor.

mod entries;
mod interruptions;
mod mechanisms;
mod saving;
mod staging;
mod tutorial;

use std::fs;

use quarry_protocol::{Actor, Marker, Query, Root};

use crate::support::*;

const FILE: &str = "templates/hall/blueprint.yml";
const BLUEPRINT: &str = "\
# Written by hand.
spawn-points:
  - { id: guard, x: 3, y: 0, z: 3, mob: husk, equipment: { hand: bow } }
";

/// An operator who joins south of the room at 0 63 0.
fn admin(server: &mut Server, name: &str) {
    let place = server.at(5, 64, -10);
    server.enrol(name, place).op = true;
    server.join(name, place);
    server.run_ticks(2);
}

/// Ada edits `hall`, which is the crypt's room with this blueprint, in a ruin at 0 63 0.
fn editing(blueprint: &str, rotation: Rotation) -> (Server, AnchorId) {
    let mut server = Pack::new().room("hall", "", blueprint).start();
    let id = server.build_turned("hall", server.at(0, 63, 0), rotation);
    admin(&mut server, ADA);
    says(&mut server, "start hall", &format!("shown in ruin #{id}"));
    (server, id)
}

/// Ada types `/qr editor` and each line, none of which may be refused, which is told in red.
#[track_caller]
fn edit(server: &mut Server, lines: &str) {
    for line in lines.lines().map(str::trim) {
        let args = line.split(' ').map(str::to_owned);
        let query = Query::Command {
            actor: Actor {
                player: Some(server.player(ADA).id),
                permissions: vec!["quarryruins.command.editor".to_owned()],
            },
            root: Root::Qr,
            args: ["editor".to_owned()].into_iter().chain(args).collect(),
        };
        let answer = format!("{:?}", server.ask(query));
        assert!(answer.contains("§7") && !answer.contains("§c"), "{line}: {answer}");
        server.tick();
    }
}

#[track_caller]
fn says(server: &mut Server, line: &str, wanted: &str) {
    let answer = server.say(ADA, &format!("/qr editor {line}"));
    assert!(answer.contains(wanted), "{line}: {answer}");
}

fn file(server: &Server, path: &str) -> String {
    fs::read_to_string(server.folder.path().join(path)).unwrap_or_default()
}

/// Saves, and returns the file.
#[track_caller]
fn saved(server: &mut Server) -> String {
    says(server, "save", "Saved templates/");
    file(server, FILE)
}

/// Ada's markers that have a label, each after its lowest corner.
fn labels(server: &Server) -> Vec<String> {
    let labelled = server.player(ADA).markers().filter(|it| !it.label.is_empty());
    let label = |it: &Marker| quarry_sim::without_colours(&it.label);
    let mut labels: Vec<_> =
        labelled.map(|it| format!("{} {}", it.bounds.min, label(it))).collect();
    labels.sort();
    labels
}
