//! A draft's entries in words.

use quarry_content::{Section, Yaml};

use super::brush::Brush;
use super::desk::Desk;
use super::entry::{self, Entry};
use crate::command::{Answer, Call, args};
use crate::context::Context;
use crate::text::{self, Key};

const PAGE: usize = 15;

pub(super) fn list(desk: &mut Desk<'_>, call: Call<'_>) -> Answer {
    let (cx, draft, lens) = (&*desk.cx, &*desk.draft, desk.lens().ok());
    let mut entries = entry::own(&draft.sheet);
    entries.extend(lens.into_iter().flat_map(|lens| entry::fixed(cx, draft, lens)));
    let pages = entries.len().div_ceil(PAGE).max(1);
    let page = call.args.first().map_or(Ok(1), |it| args::number(cx, it, 1..=pages as i32))?;
    let row = |it: &Entry| {
        let position =
            it.yaml.position().zip(lens).map(|(pos, lens)| lens.in_world(pos).to_string());
        let key = if it.index.is_some() { Key::EditorListRow } else { Key::EditorListFixed };
        cx.text(key, &[("entry", &describe(cx, it)), ("position", &position.unwrap_or_default())])
    };
    let header = cx.line(
        Key::EditorListHeader,
        &[
            ("template", &draft.template),
            ("count", &entries.len()),
            ("page", &page),
            ("pages", &pages),
        ],
    );
    let rows = entries.iter().skip((page as usize - 1) * PAGE).take(PAGE).map(row);
    Ok([header].into_iter().chain(rows).collect())
}

/// For a list, an answer or a marker's label.
pub(super) fn describe(cx: &Context, entry: &Entry) -> String {
    let (name, about) = (text::quoted(&entry.name), about(cx, entry.section, &entry.yaml));
    cx.text(Key::EditorEntry, &[("name", &name), ("about", &about)])
}

/// The line that says what `add` does in that mode.
pub(super) fn next(cx: &Context, brush: &Brush, mode: Section) -> String {
    let key = match mode {
        Section::SpawnPoints => Key::EditorNextSpawn,
        Section::Chests => Key::EditorNextChest,
        Section::Cores => Key::EditorNextCore,
        _ => Key::EditorNextPick,
    };
    cx.line(key, &[("fields", &fields(&brush.paint(mode)))])
}

fn about(cx: &Context, section: Section, yaml: &Yaml) -> String {
    let value = |key, default| text::quoted(yaml.word(key).unwrap_or(default));
    match section {
        Section::SpawnPoints => cx.text(
            Key::EditorAboutSpawn,
            &[
                ("count", &value("count", "1")),
                ("mob", &value("mob", "")),
                ("stage", &value("stage", "1")),
            ],
        ),
        Section::Chests => cx.text(
            Key::EditorAboutChest,
            &[("table", &value("loot-table", "")), ("unlock", &value("unlock-stage", "cleared"))],
        ),
        Section::Cores => cx.text(Key::EditorAboutCore, &[]),
        Section::Mechanisms => {
            let kind = |it: &Yaml| text::quoted(it.word("type").unwrap_or("?")).to_lowercase();
            let actions: Vec<_> = yaml.get("actions").items().iter().map(kind).collect();
            let (trigger, actions) = (kind(yaml.get("trigger")), actions.join(", "));
            cx.text(Key::EditorAboutMech, &[("trigger", &trigger), ("actions", &actions)])
        }
        Section::Stages | Section::SpawnCommands => fields(&yaml.clone().lacking("stage")),
    }
}

/// `mob=zombie count=3`: the words of the file, which are the same in every language.
pub(super) fn fields(yaml: &Yaml) -> String {
    let field = |(key, value): &(String, Yaml)| format!("{}={}", text::quoted(key), spelt(value));
    yaml.pairs().iter().map(field).collect::<Vec<_>>().join(" ")
}

fn spelt(value: &Yaml) -> String {
    match value {
        Yaml::Text(text) => text::quoted(text),
        Yaml::Map(_) => format!("({})", fields(value)),
        Yaml::List(_) | Yaml::Empty => {
            value.items().iter().map(spelt).collect::<Vec<_>>().join(", ")
        }
    }
}
