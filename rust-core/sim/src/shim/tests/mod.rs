//! The host keeps its own side of the contract. Each test plays the core's part by hand.

mod blocks;
mod contract;
mod creatures;
mod players;

use quarry_protocol::*;

use crate::{Block, Options, PluginFolder, Server};

const ADA: &str = "ada";
const TASK: TaskId = TaskId(1 << 40);

/// The real core runs, with nothing to do.
fn with_ada() -> (Server, PlayerId) {
    let folder = PluginFolder::empty().unwrap();
    folder.write(".installed", "").unwrap();
    folder.write("config.yml", "generation: {enabled: false}\nancient: {enabled: false}").unwrap();
    let mut server = Server::new(folder, Options { view_chunks: 1, ..Options::default() });
    server.join(ADA, server.at(0, 64, 0));
    server.run_ticks(2);
    let player = server.player(ADA).id;
    (server, player)
}

/// The events that `deed` brings about. The core does not get them.
fn events<T>(server: &mut Server, deed: impl FnOnce(&mut Server) -> T) -> Vec<Event> {
    let earlier = std::mem::take(&mut server.shim.pending);
    deed(server);
    std::mem::replace(&mut server.shim.pending, earlier)
}

fn answers(server: &mut Server, action: Action) -> Vec<Event> {
    events(server, |server| server.apply(action))
}

fn coin_mark() -> Mark {
    Mark::new("coin", "")
}

fn coins(amount: u32) -> Item {
    Item { mark: Some(coin_mark()), ..Item::plain("minecraft:sunflower", amount) }
}
