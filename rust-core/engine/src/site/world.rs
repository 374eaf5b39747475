//! The world that sites go in.

use quarry_protocol::Environment;

use crate::context::Context;
use crate::server::World;
use crate::text::{self, Key};

/// Other plugins have loaded their worlds by a minute after the start.
const OVERDUE_TICK: u64 = 1200;

/// `None` while it is not loaded.
pub(super) fn find(cx: &Context) -> Option<&World> {
    cx.server.worlds().iter().find(|world| match &cx.content.sites.world {
        Some(name) => world.name.eq_ignore_ascii_case(name),
        None => world.environment == Environment::Normal,
    })
}

/// The line that says why there is none.
pub(super) fn missing(cx: &Context) -> String {
    let Some(name) = &cx.content.sites.world else { return cx.line(Key::SitesNoOverworld, &[]) };
    let loaded: Vec<_> = cx.server.worlds().iter().map(|world| world.name.as_str()).collect();
    cx.line(Key::SitesNoWorld, &[("world", &text::quoted(name)), ("worlds", &loaded.join(", "))])
}

/// With a misspelt name the survey would wait for good, and nobody would know.
pub(super) fn warn_if_overdue(cx: &mut Context) {
    if cx.tick == OVERDUE_TICK && cx.content.sites.enabled && cx.content.sites.world.is_some() {
        cx.warn(text::plain(&missing(cx)));
    }
}
