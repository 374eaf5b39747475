//! Guide items and the codex.

mod codex;
mod journeys;

use crate::support::*;

const ONE_ZOMBIE: &str = "
spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE }]
objectives: { stages: [{ stage: 1, kills: { ZOMBIE: 1 } }] }";

fn keep(template: &str) -> Pack {
    Pack::new()
        .room("keep", template, ONE_ZOMBIE)
        .only("keep")
        .with(|options| options.view_chunks = 1)
}

fn screen_text(server: &Server, name: &str) -> String {
    server.player(name).screen().map(quarry_sim::Screen::text).unwrap_or_default()
}
