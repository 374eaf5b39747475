//! `help`, `version` and `list`.

use super::{Answer, Call};
use crate::Engine;
use crate::text::{self, Key};

pub(super) fn help(engine: &mut Engine, call: Call<'_>) -> Answer {
    Ok(call.table.help(&engine.cx, call.actor, call.args.first().copied()))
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
