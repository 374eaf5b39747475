//! The permission nodes that the core tests. `plugin.yml` groups them.

use quarry_protocol::Actor;

use crate::command;

pub(crate) const BYPASS: &str = "quarryruins.bypass";
/// The host tests this one itself, for a broadcast.
pub(crate) const NOTIFY: &str = "quarryruins.notify";

pub(crate) fn all() -> Vec<String> {
    command::nodes().into_iter().chain([BYPASS.to_owned()]).collect()
}

pub(crate) fn has(actor: &Actor, node: &str) -> bool {
    actor.permissions.iter().any(|held| held == node)
}
