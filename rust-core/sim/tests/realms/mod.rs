//! Realms and placeholders, beyond what `scenarios/realms` can say.

mod crashes;
mod doors;
mod keystones;
mod life;
mod placeholders;

use quarry_protocol::{Currency, plugin};

use crate::support::*;

const KEYSTONE: &str = "quarryruins:keystone";
const QUIET: &str = "generation: { enabled: false }\nancient: { enabled: false }\n";
/// With no goal, so only a realm locks it.
const YARD: &str = "spawn-points: [{ id: a, x: 3, y: 0, z: 3, mob: ZOMBIE, count: 2 }]";

/// `realm` holds keys of that section. A win pays three diamonds for each roll.
fn pack(realm: &str, affixes: &str) -> Pack {
    Pack::new()
        .file("config.yml", format!("{QUIET}realm: {{ {realm} }}"))
        .file("affixes.yml", format!("affixes: {{ {affixes} }}"))
        .file("loottables/realm.yml", "entries: [{ item: diamond, amount: 3 }]")
        .with(|options| (options.plugins, options.view_chunks) = (vec![plugin::VAULT.into()], 1))
}

/// Awake, with Ada inside. She has a keystone of this tier, as does her file.
fn yard(pack: Pack, tier: u32) -> (Server, AnchorId) {
    let (mut server, id) = pack.room("yard", "respawn: 10m", YARD).only("yard").fight("yard");
    assert!(server.give(ADA, &format!("{KEYSTONE}_{tier}"), 1));
    server.save();
    (server, id)
}

fn is_realm(server: &Server, name: &str) -> bool {
    server.placeholder(name, "realm_active").as_deref() == Some("true")
}

#[track_caller]
fn activate(server: &mut Server) {
    let told = server.say(ADA, "/qr activate");
    assert!(is_realm(server, ADA), "{told}");
}

fn coins(server: &Server, name: &str) -> i64 {
    server.balance(name, &Currency::Vault) / 100
}

/// The marks' details, in order.
fn keystones(server: &Server, name: &str) -> Vec<String> {
    let stacks = server.player(name).inventory().pack().marked;
    let each = stacks.iter().flat_map(|it| (0..it.amount).filter_map(|_| it.mark.clone()));
    let mut details: Vec<_> = each.map(|mark| mark.detail).collect();
    details.sort();
    details
}
