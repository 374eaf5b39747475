//! What tab completion offers for the editor's arguments.

use quarry_content::Section;

use super::brush::{FIELDS, Field, Kind};
use super::entry::{self, Entry};
use crate::Engine;
use crate::command::Call;
use crate::context::Context;
use crate::text;

/// The words, while the first argument is being typed.
pub(super) fn first(call: Call<'_>, words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    if call.args.len() == 1 { owned(words) } else { Vec::new() }
}

pub(super) fn template(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args.len() {
        2 | 3 => owned(super::open::SWITCHES),
        _ => first(call, engine.cx.content.templates.keys()),
    }
}

pub(super) fn draft(engine: &Engine, call: Call<'_>) -> Vec<String> {
    first(call, engine.editors.drafts.values().map(|draft| &draft.template))
}

pub(super) fn position(_: &Engine, call: Call<'_>) -> Vec<String> {
    owned((call.args.len() <= 3).then_some("~"))
}

pub(super) fn entry(engine: &Engine, call: Call<'_>) -> Vec<String> {
    first(call, entries(engine, call).map(|it| it.name))
}

pub(super) fn mechanism(engine: &Engine, call: Call<'_>) -> Vec<String> {
    first(
        call,
        entries(engine, call).filter(|it| it.section == Section::Mechanisms).map(|it| it.name),
    )
}

pub(super) fn set(engine: &Engine, call: Call<'_>) -> Vec<String> {
    field(&engine.cx, call.args, None)
}

pub(super) fn edit(engine: &Engine, call: Call<'_>) -> Vec<String> {
    let [name, rest @ ..] = call.args else { return Vec::new() };
    match entries(engine, call).find(|it| it.name == *name).filter(|_| !rest.is_empty()) {
        Some(found) => field(&engine.cx, rest, Some(found.section)),
        None => entry(engine, call),
    }
}

pub(super) fn stage(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args {
        [_] => {
            owned(1..=entries(engine, call).filter(|it| it.section == Section::Stages).count() + 1)
        }
        [_, _] => owned(["name", "kills"]),
        [_, "kills", _] => [owned(["all"]), values(&engine.cx, Kind::Mob)].concat(),
        _ => Vec::new(),
    }
}

fn field(cx: &Context, args: &[&str], section: Option<Section>) -> Vec<String> {
    match args {
        [_] => owned(
            FIELDS
                .iter()
                .filter(|it| section.is_none_or(|own| own == it.section))
                .map(|it| it.word),
        ),
        [name, _] => {
            Field::named(cx, name, section).map(|it| values(cx, it.kind)).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

fn values(cx: &Context, kind: Kind) -> Vec<String> {
    match kind {
        Kind::Mob => owned(cx.server.catalog.mobs.iter().map(|mob| text::vanilla(mob))),
        Kind::Table => owned(cx.content.loot_tables.keys()),
        Kind::Number(_) => owned(1..=3),
        Kind::Unlock => owned(["cleared", "1", "2"]),
        Kind::Switch => owned([true, false]),
        Kind::Text => owned(["none"]),
    }
}

fn entries(engine: &Engine, call: Call<'_>) -> impl Iterator<Item = Entry> + use<> {
    let draft = call.actor.player.and_then(|player| engine.editors.drafts.get(&player));
    draft.map(|draft| entry::own(&draft.sheet)).unwrap_or_default().into_iter()
}

fn owned(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}
