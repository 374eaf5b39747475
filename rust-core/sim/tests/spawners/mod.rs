//! Placed spawners and companion blocks.

mod commands;
mod companion_limits;
mod companions;
mod fields;
mod menu;
mod random_life;
mod references;
mod transfer;
mod yard;

use quarry_protocol::EntityId;

use crate::support::*;

const PLATFORMS: [Platform; 2] = [Platform::Paper, Platform::Spigot];

/// Few chunks and no ruins, since most of these tests wait and restart a lot.
fn meadow() -> Pack {
    Pack::new().only("crypt").with(|options| options.view_chunks = 4)
}

/// With Ada, an admin, at 0 64 0.
fn start(pack: Pack) -> Server {
    let mut server = pack.start();
    server.join(ADA, server.at(0, 64, 0));
    server.player_mut(ADA).op = true;
    server.tick();
    server
}

/// Ada types each of these after `/qr spawner`, and a second passes.
fn placed(pack: Pack, commands: &[&str]) -> Server {
    let mut server = start(pack);
    commands.iter().for_each(|command| _ = server.run(ADA, &format!("/qr spawner {command}")));
    server.wait(seconds(1));
    server
}

fn spawner(server: &mut Server, command: &str) -> String {
    server.say(ADA, &format!("/qr spawner {command}"))
}

fn ids(server: &Server) -> Vec<EntityId> {
    let mut ids: Vec<_> = server.mobs().iter().map(|mob| mob.id).collect();
    ids.sort_unstable();
    ids
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
