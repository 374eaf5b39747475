//! What the tests of companion blocks share.

use super::*;

/// A lodestone with two gold blocks calls a cat, and with one and any two logs, a fox.
pub const RECIPES: &str = "
recipes:
  cat: { block: lodestone, radius: 3, creature: cat, name: Tabby, respawn: 1m,
         requires: [{ block: gold_block, count: 2 }] }
  fox: { block: lodestone, radius: 3, creature: fox,
         requires: [gold_block, { tag: logs, count: 2 }] }
";
pub const INTERVAL: std::time::Duration = seconds(30);

pub fn yard(limits: &str) -> Server {
    start(meadow().file("companions.yml", format!("limits: {{ {limits} }}{RECIPES}")))
}

/// At y 64 and z 5, and a second passes.
#[track_caller]
pub fn put(server: &mut Server, player: &str, blocks: &[(i32, &str)]) {
    for (x, block) in blocks {
        assert!(server.put(player, server.at(*x, 64, 5), &Block::of(block)), "{block} at {x}");
    }
    server.wait(seconds(1));
}

#[track_caller]
pub fn mine(server: &mut Server, x: i32) {
    assert!(server.mine(ADA, server.at(x, 64, 5)));
    server.wait(seconds(1));
}

/// With no event.
pub fn set(server: &mut Server, x: i32, block: &str) {
    server.set_block(server.at(x, 64, 5), Block::of(block));
}

/// The lodestone is at `x`, and the gold just east of it.
#[track_caller]
pub fn build_for_cat(server: &mut Server, player: &str, x: i32) {
    put(server, player, &[(x, "lodestone"), (x + 1, "gold_block"), (x + 2, "gold_block")]);
}
