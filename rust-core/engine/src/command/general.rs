//! `help`, `version`, `list` and `reward`.

use super::{Answer, Call, Command};
use crate::Engine;
use crate::text::{self, Key};

pub(super) fn help(engine: &mut Engine, call: Call<'_>) -> Answer {
    let cx = &engine.cx;
    let line = |command: &Command| {
        cx.text(
            Key::HelpLine,
            &[("usage", &command.usage()), ("about", &cx.text(command.about, &[]))],
        )
    };
    let asked = call.args.first().and_then(|name| super::find(name));
    if let Some(command) = asked.filter(|command| command.is_open_to(call.actor)) {
        return Ok(vec![line(command)]);
    }
    Ok([cx.line(Key::HelpHeader, &[])]
        .into_iter()
        .chain(super::open_to(call.actor).map(line))
        .collect())
}

pub(super) fn version(engine: &mut Engine, _: Call<'_>) -> Answer {
    let (cx, version) = (&engine.cx, env!("CARGO_PKG_VERSION"));
    Ok(vec![cx.line(Key::VersionLine, &[("version", &version), ("server", &cx.server.version)])])
}

pub(super) fn list(engine: &mut Engine, _: Call<'_>) -> Answer {
    let (cx, templates) = (&engine.cx, engine.cx.content.ruins().collect::<Vec<_>>());
    if templates.is_empty() {
        return Err(cx.line(Key::ListNone, &[]));
    }
    let lines = templates.iter().map(|template| {
        let size = text::size(template.structure.size());
        cx.text(
            Key::ListLine,
            &[("id", &template.id), ("ruin", &template.display), ("size", &size)],
        )
    });
    Ok([cx.line(Key::ListHeader, &[("count", &templates.len())])]
        .into_iter()
        .chain(lines)
        .collect())
}

pub(super) fn reward(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(&engine.cx)?;
    let any = engine.grants.release(&mut engine.cx, player);
    Ok(vec![engine.cx.line(if any { Key::RewardCollecting } else { Key::RewardNone }, &[])])
}
