//! `give`.

use super::{Answer, Call, args};
use crate::context::Context;
use crate::text::{self, Key};
use crate::{Engine, GrantStatus, item};

/// As many as an inventory holds.
pub(crate) const MOST_GIVEN: i32 = 36 * 64;

pub(super) fn give(Engine { cx, grants, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let typed = call.args.first().ok_or_else(|| call.usage(cx))?;
    let amount = call.args.get(1).map_or(Ok(1), |typed| args::number(cx, typed, 1..=MOST_GIVEN))?;
    let make = |id: &str| item::make(cx, id, amount.unsigned_abs());
    let item = make(typed)
        .or_else(|| make(&typed.replace('-', "_")))
        .ok_or_else(|| unknown_item(cx, typed, item::kinds(cx).iter().map(String::as_str)))?;
    let player = call.named_player(cx, 2)?;
    let (name, to) = (item::name(&item), cx.server.player_name(player));
    grants.owe(cx, player, vec![item], GrantStatus::Owed);
    Ok(vec![cx.line(Key::GiveDone, &[("amount", &amount), ("item", &name), ("player", &to)])])
}

pub(super) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args.len() {
        1 => {
            // As a loot table names them, for whoever has begun to type that.
            let prefix = call.args[0].find(':').map_or("", |colon| &call.args[0][..=colon]);
            let kinds = item::kinds(&engine.cx).into_iter().map(|kind| format!("{prefix}{kind}"));
            kinds
                .filter(|id| prefix.is_empty() || item::make(&engine.cx, id, 1).is_some())
                .collect()
        }
        2 => ["1", "16", "64"].map(str::to_owned).to_vec(),
        3 => super::players(engine),
        _ => Vec::new(),
    }
}

/// The refusal, with the closest of the `known` names if one is close.
pub(crate) fn unknown_item<'a>(
    cx: &Context,
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    let like = quarry_content::closest(typed, known);
    let key = if like.is_some() { Key::GiveUnknownSuggest } else { Key::GiveUnknown };
    cx.line(key, &[("typed", &text::quoted(typed)), ("suggestion", &like.unwrap_or_default())])
}
