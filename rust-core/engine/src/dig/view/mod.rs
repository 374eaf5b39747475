//! The screens of `/ruin`.

mod codex;
mod dossier;
mod shelf;
mod writs;

use quarry_protocol::Actor;

pub(super) use self::codex::Codex;
pub(super) use self::dossier::Dossier;
pub(super) use self::shelf::Shelf;
pub(super) use self::writs::WritBoard;
use super::command;
use crate::Engine;
use crate::context::Context;
use crate::screen::{Entry, Next};
use crate::text::Key;

/// The arguments of the `/ruin` command that a button stands for.
type Link = &'static [&'static str];

fn link(cx: &Context, icon: &str, name: Key, link: Link) -> Entry<Link> {
    let hint = cx.text(Key::DigButtonHint, &[("command", &format!("/ruin {}", link.join(" ")))]);
    Entry::new(icon, cx.text(name, &[]), vec![hint]).choosing(link)
}

fn follow(engine: &mut Engine, actor: &Actor, link: Link) -> Next {
    command::press(engine, actor, link);
    // The answer is in the chat, which an open screen hides.
    Next::Close
}
