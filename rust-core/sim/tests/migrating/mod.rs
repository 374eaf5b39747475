//! `/qr migrate`, from files that these tests write in QinhRuins' formats.

mod files;
mod land;
mod leftovers;
pub mod old;
mod payouts;
mod runs;

use self::old::{Migrating, Qinh, Ruin};
use crate::support::*;

const FIRST: AnchorId = AnchorId(1);

fn pack() -> Pack {
    Pack::new().only("crypt").with(|options| options.view_chunks = 2)
}

/// A server on which QinhRuins has built the template at 0 63 0, under the name `old_1`.
fn with_one(pack: Pack, template: &str, entry: &str) -> (Server, Qinh) {
    let (mut server, mut qinh) = (pack.start(), Qinh::default());
    qinh.build(&mut server, Ruin { entry, ..Ruin::of(template, "old_1") });
    (server, qinh)
}

fn cleared_now(server: &Server) -> String {
    format!("state: CLEARED\ncleared-at: {}", server.now())
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in:\n{text}"));
}
