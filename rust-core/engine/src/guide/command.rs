//! `/qr guide` and `/qr codex`.

use super::codex::Codex;
use crate::command::{Answer, Call, Table, commands, complete};
use crate::text::Key;
use crate::{Engine, screen};

#[rustfmt::skip]
pub(crate) static COMMANDS: Table = Table { path: "qr guide", node: Some("quarryruins.command.guide"), commands: commands! {
    "cancel" "" 0 GuideHelpCancel cancel;
    "clear" "[player]" 1 GuideHelpClear clear, complete::player;
} };

pub(crate) fn codex(engine: &mut Engine, call: Call<'_>) -> Answer {
    if call.actor.player.is_some_and(|player| engine.guides.discoveries.of(player).is_none()) {
        return Err(engine.cx.line(Key::DiscoveryLoading, &[]));
    }
    screen::answer(engine, call.actor, Codex)
}

fn cancel(Engine { cx, guides, grants, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(cx)?;
    guides.cancel(cx, grants, player).then(Vec::new).ok_or_else(|| cx.line(Key::GuideNone, &[]))
}

fn clear(Engine { cx, guides, grants, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let player = call.named_player(cx, 0)?;
    let key = if guides.cancel(cx, grants, player) { Key::GuideCleared } else { Key::GuideNoneOf };
    Ok(vec![cx.line(key, &[("player", &cx.server.player_name(player))])])
}
