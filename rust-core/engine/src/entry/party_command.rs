//! `/qr party`.

use super::party::{Comrade, Party, provided};
use crate::Engine;
use crate::command::{Answer, Call, Table, commands, complete};
use crate::context::{Audience, Context};
use crate::text::Key;

#[rustfmt::skip]
pub(crate) static PARTY: Table = Table { path: "qr party", node: None, commands: commands! {
    "create" "" 0 PartyHelpCreate create;
    "invite" "<player>" 1 PartyHelpInvite invite, complete::player;
    "accept" "[leader]" 1 PartyHelpAccept accept, hosts;
    "leave" "" 0 PartyHelpLeave leave;
    "info" "" 0 PartyHelpInfo info;
} };

fn create(Engine { cx, entries, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(cx)?;
    if entries.parties.of(player).is_some() {
        return Err(cx.line(Key::PartyAlready, &[]));
    }
    entries.parties.found(cx, player);
    Ok(vec![cx.line(Key::PartyCreated, &[])])
}

/// It makes a party for a player who has none.
fn invite(Engine { cx, entries, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let ((player, _), parties) = (call.player(cx)?, &mut entries.parties);
    if call.args.is_empty() {
        return Err(call.usage(cx));
    }
    let guest = call.named_player(cx, 0)?;
    let name = cx.server.player_name(guest);
    if let Some(leader) = parties.of(player).map(Party::leader).filter(|it| it.player != player) {
        return Err(cx.line(Key::PartyNotLeader, &[("leader", &leader.name)]));
    } else if guest == player {
        return Err(cx.line(Key::PartyYourself, &[]));
    } else if parties.of(guest).is_some() {
        return Err(cx.line(Key::PartyTaken, &[("player", &name)]));
    }
    let party = parties.found(cx, player);
    if !parties.invite(cx, party, guest) {
        return Err(cx.line(Key::PartyInvitedAlready, &[("player", &name)]));
    }
    let host = cx.server.player_name(player);
    cx.tell(Audience::Player(guest), Key::PartyInvitation, &[("player", &host)]);
    Ok(vec![cx.line(Key::PartyInvited, &[("player", &name)])])
}

fn accept(Engine { cx, entries, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let ((player, _), parties) = (call.player(cx)?, &mut entries.parties);
    if parties.of(player).is_some() {
        return Err(cx.line(Key::PartyAlready, &[]));
    }
    let is_meant =
        |it: &&Party| call.args.iter().all(|typed| it.leader().name.eq_ignore_ascii_case(typed));
    let party = parties.open_to(cx, player).find(is_meant).map(|party| party.number);
    parties.join(cx, party.ok_or_else(|| cx.line(Key::PartyNoInvitation, &[]))?, player);
    let name = cx.server.player_name(player);
    parties.of(player).into_iter().for_each(|party| tell_all(cx, party, Key::PartyJoined, &name));
    Ok(Vec::new())
}

fn leave(Engine { cx, entries, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(cx)?;
    let party = entries.parties.of(player).ok_or_else(|| cx.line(Key::PartyNone, &[]))?;
    let (led, name) = (party.leader().player == player, cx.server.player_name(player));
    if let Some(rest) = entries.parties.leave(cx, player) {
        tell_all(cx, rest, Key::PartyLeft, &name);
        if led {
            tell_all(cx, rest, Key::PartyNewLeader, &rest.leader().name);
        }
    }
    Ok(vec![cx.line(Key::PartyYouLeft, &[])])
}

fn info(Engine { cx, entries, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(cx)?;
    let shown = |member: &Comrade| match cx.server.player(member.player) {
        Some(_) => member.name.clone(),
        None => cx.text(Key::PartyOffline, &[("player", &member.name)]),
    };
    let mut lines = Vec::new();
    if let Some(party) = entries.parties.of(player) {
        let members = party.members.iter().map(shown).collect::<Vec<_>>().join(", ");
        lines.push(
            cx.line(Key::PartyInfo, &[("leader", &party.leader().name), ("members", &members)]),
        );
    }
    if !provided(cx, player).is_empty() {
        let online = provided(cx, player).iter().filter(|it| cx.server.player(**it).is_some());
        let names: Vec<_> =
            [&player].into_iter().chain(online).map(|it| cx.server.player_name(*it)).collect();
        lines.push(cx.line(Key::PartyInfoProvided, &[("members", &names.join(", "))]));
    }
    if lines.is_empty() { Err(cx.line(Key::PartyNone, &[])) } else { Ok(lines) }
}

fn hosts(Engine { cx, entries, .. }: &Engine, call: Call<'_>) -> Vec<String> {
    let player = call.actor.player.filter(|_| call.args.len() == 1);
    let parties = player.into_iter().flat_map(|player| entries.parties.open_to(cx, player));
    parties.map(|party| party.leader().name.clone()).collect()
}

fn tell_all(cx: &mut Context, party: &Party, key: Key, name: &str) {
    for member in &party.members {
        cx.tell(Audience::Player(member.player), key, &[("player", &name)]);
    }
}
