//! Reading a command's arguments, with a refusal that names what was wrong.

use std::ops::RangeInclusive;
use std::sync::Arc;

use quarry_content::{SpawnerMob, Template, loose};
use quarry_protocol::{Actor, AnchorId, Place, PlayerId};

use super::{Command, Table};
use crate::context::Context;
use crate::text::{self, Key};
use crate::{Anchor, Engine};

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub actor: &'a Actor,
    pub table: &'a Table,
    pub command: &'a Command,
    /// Those after the subcommand's name.
    pub args: &'a [&'a str],
}

impl Call<'_> {
    pub fn usage(self, cx: &Context) -> String {
        cx.line(
            Key::CommandUsage,
            &[("command", &self.table.path), ("usage", &self.command.usage())],
        )
    }

    /// The online player whom an argument names, or without it, whoever typed the command.
    pub fn named_player(self, cx: &Context, index: usize) -> Result<PlayerId, String> {
        let Some(typed) = self.args.get(index) else { return Ok(self.player(cx)?.0) };
        let refusal = || cx.line(Key::CommandNoPlayer, &[("typed", &text::quoted(typed))]);
        cx.server.player_named(typed).ok_or_else(refusal)
    }

    pub fn player(self, cx: &Context) -> Result<(PlayerId, Place), String> {
        let player = self.actor.player.and_then(|id| Some((id, cx.server.player(id)?.state.place)));
        player.ok_or_else(|| cx.line(Key::CommandPlayersOnly, &[]))
    }

    /// The anchor that the first argument names, as `7` or `#7`. It may be recycled.
    pub fn anchor(self, engine: &Engine) -> Result<&Anchor, String> {
        let typed = self.args.first().ok_or_else(|| self.usage(&engine.cx))?;
        let id = typed.strip_prefix('#').unwrap_or(typed).parse().ok().map(AnchorId);
        let anchor = id.and_then(|id| engine.anchors.get(id));
        anchor
            .ok_or_else(|| engine.cx.line(Key::CommandNoAnchor, &[("typed", &text::quoted(typed))]))
    }

    pub fn standing_anchor(self, engine: &Engine) -> Result<&Anchor, String> {
        let anchor = self.anchor(engine)?;
        let refusal = || engine.cx.line(Key::CommandRecycled, &[("id", &anchor.id)]);
        anchor.stands().then_some(anchor).ok_or_else(refusal)
    }
}

pub(crate) fn number(cx: &Context, typed: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    within(cx, typed, typed.parse().ok(), range)
}

/// `12`, `12.7` as the debug screen shows it, or `~` and `~3` from where a player stands.
pub(crate) fn coordinate(
    cx: &Context,
    typed: &str,
    origin: Option<i32>,
    range: RangeInclusive<i32>,
) -> Result<i32, String> {
    let block = |text: &str| {
        text.parse().ok().filter(|it: &f64| it.is_finite()).map(|it| it.floor() as i32)
    };
    let value = match typed.strip_prefix('~') {
        Some("") => origin,
        Some(offset) => {
            origin.zip(block(offset)).map(|(origin, offset)| origin.saturating_add(offset))
        }
        None => block(typed),
    };
    within(cx, typed, value, range)
}

fn within(
    cx: &Context,
    typed: &str,
    value: Option<i32>,
    range: RangeInclusive<i32>,
) -> Result<i32, String> {
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        let typed = text::quoted(typed);
        cx.line(
            Key::CommandBadNumber,
            &[("typed", &typed), ("min", range.start()), ("max", range.end())],
        )
    })
}

pub(crate) fn template(cx: &Context, name: &str) -> Result<Arc<Template>, String> {
    let templates = &cx.content.templates;
    let exact = templates.get(&name.to_lowercase());
    let found = exact.or_else(|| templates.values().find(|it| loose(&it.id) == loose(name)));
    found.cloned().ok_or_else(|| {
        let typed = text::quoted(name);
        match quarry_content::closest(name, templates.keys().map(String::as_str)) {
            Some(like) => {
                cx.line(Key::SpawnNoTemplateSuggest, &[("typed", &typed), ("suggestion", &like)])
            }
            None => cx.line(Key::SpawnNoTemplate, &[("typed", &typed)]),
        }
    })
}

/// One of the game's own, by its key.
pub(crate) fn mob(cx: &Context, typed: &str) -> Result<String, String> {
    SpawnerMob::resolve(typed, &cx.server.catalog).ok_or_else(|| {
        let mobs = cx.server.catalog.mobs.iter().map(|mob| text::vanilla(mob));
        let like = quarry_content::closest(text::vanilla(typed), mobs);
        let key = if like.is_some() { Key::SpawnerNoMobSuggest } else { Key::SpawnerNoMob };
        cx.line(key, &[("typed", &text::quoted(typed)), ("suggestion", &like.unwrap_or_default())])
    })
}
