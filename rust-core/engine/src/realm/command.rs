//! `/qr activate` and `/qr keystone`.

use super::{Keystone, activation};
use crate::command::{self, Answer, Call, Table, args, commands};
use crate::text::Key;
use crate::{Engine, Land};

#[rustfmt::skip]
pub(crate) static KEYSTONE: Table = Table { path: "qr keystone", node: None, commands: commands! {
    "give" "<tier> [player]" 2 KeystoneHelpGive give, offers;
} };

/// On the ruin that the player is in, or else the nearest. It needs no core.
pub(crate) fn activate(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, anchors, .. } = engine;
    let ((player, place), radius) = (call.player(cx)?, cx.content.realm.activate_radius);
    let keystone =
        Keystone::in_hand(cx, player).ok_or_else(|| cx.line(Key::KeystoneNeeded, &[]))?;
    let near =
        anchors.near(place, radius).into_iter().filter(|id| anchors[*id].land == Land::Built);
    let anchor = near
        .min_by_key(|id| anchors[*id].remoteness(place.pos))
        .ok_or_else(|| cx.line(Key::RealmNoRuin, &[("radius", &radius)]))?;
    activation::begin(engine, player, anchor, keystone).map_err(|text| engine.cx.prefixed(text))?;
    Ok(Vec::new())
}

fn give(Engine { cx, grants, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let typed = call.args.first().ok_or_else(|| call.usage(cx))?;
    let tier = args::number(cx, typed, 1..=cx.content.realm.max_tier() as i32)? as u32;
    if call.actor.player.is_none() && call.args.len() == 1 {
        return Err(call.usage(cx));
    }
    let player = call.named_player(cx, 1)?;
    Keystone::blank(tier).give(cx, grants, player);
    let name = cx.server.player_name(player);
    Ok(vec![cx.line(Key::KeystoneGiven, &[("tier", &tier), ("player", &name)])])
}

fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args.len() {
        1 => engine.cx.content.realm.tiers.iter().map(|tier| tier.number.to_string()).collect(),
        2 => command::players(engine),
        _ => Vec::new(),
    }
}
