//! What the scripts in `scenarios/mechanisms` leave out.

mod bundled;
mod commands;
mod crashes;
mod fills;
mod limits;
mod payouts;
mod placing;

use crate::support::*;

const FIGHT: &str = "spawn-points:
- { id: walker, x: 3, y: 0, z: 3, mob: zombie, stage: 1 }
- { id: archer, x: 7, y: 0, z: 3, mob: skeleton, stage: 2 }
objectives: { stages: [{ kills: { zombie: 1 } }, { kills: { skeleton: 1 } }] }
";

/// The room `hall`, with two stages and these mechanisms. It re-arms after ten minutes.
fn hall(mechanisms: &[String]) -> Pack {
    Pack::new().room("hall", "respawn: 10m", &blueprint(mechanisms)).only("hall")
}

fn blueprint(mechanisms: &[String]) -> String {
    format!("{FIGHT}mechanisms: [{}]", mechanisms.join(", "))
}

/// One that a click on the floor at `x` 0 1 sets off.
fn button(x: i32, keys: &str, actions: &str) -> String {
    format!(
        "{{ id: b{x}, trigger: {{ type: interact, x: {x}, y: 0, z: 1 }}, actions: [{actions}], {keys} }}"
    )
}

fn at_stage(stage: u32, actions: &str) -> String {
    format!("{{ id: s{stage}, trigger: {{ type: stage, stage: {stage} }}, actions: [{actions}] }}")
}

fn corners([x, y, z]: [i32; 3], [far_x, far_y, far_z]: [i32; 3]) -> String {
    format!("from: {{ x: {x}, y: {y}, z: {z} }}, to: {{ x: {far_x}, y: {far_y}, z: {far_z} }}")
}

fn fill(from: [i32; 3], to: [i32; 3], material: &str) -> String {
    format!("{{ type: fill, {}, material: '{material}' }}", corners(from, to))
}

/// Of a hall at 0 63 0.
fn press(server: &mut Server, x: i32) {
    server.click(ADA, server.at(x, 63, 1));
    server.wait(seconds(1));
}

fn rearm(server: &mut Server, id: AnchorId) {
    server.walk(ADA, 30, 64, 5);
    server.wait(minutes(11));
    assert_eq!(server.state(id), AnchorState::Active);
    server.walk(ADA, 5, 64, 2);
}

fn is(server: &Server, [x, y, z]: [i32; 3], block: &str) -> bool {
    server.block(server.at(x, y, z)).is(block)
}

fn commands(server: &Server) -> Vec<&str> {
    server.commands_run().iter().map(|ran| ran.command.as_str()).collect()
}
