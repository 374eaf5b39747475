//! `/ruin`.

use quarry_protocol::{Actor, PlayerId};

use super::{Camp, Refusal, admin, view};
use crate::Engine;
use crate::command::{Answer, Call, Table, commands};
use crate::context::Audience;
use crate::screen::{self, View};
use crate::site::Site;
use crate::text::Key;

#[rustfmt::skip]
static COMMANDS: Table = Table { path: "ruin", node: Some("quarryruins.ruin"), commands: commands! {
    "help" "" 1 HelpHelp help, |_, call| COMMANDS.names(call.actor);
    "dossier" "" 0 DigHelpDossier dossier;
    "nearest" "" 0 DigHelpNearest nearest;
    "codex" "" 0 DigHelpCodex |engine, call| open(engine, call, view::Codex);
    "curator" "" 0 DigHelpCurator |engine, call| screen::answer(engine, call.actor, view::Shelf);
    "claim" "" 0 DigHelpClaim claim;
    "unclaim" "" 0 DigHelpUnclaim unclaim;
    "treasury" "[withdraw]" 1 DigHelpTreasury treasury, |_, call| only(call, "withdraw");
    "writs" "[collect]" 1 DigHelpWrits writs, |_, call| only(call, "collect");
    "job" "" 0 DigHelpJob job;
    "balance" "" 0 DigHelpBalance balance;
    "admin" "..." 9 DigHelpAdmin |e, call| admin::COMMANDS.run(e, call), |e, call| admin::COMMANDS.offers(e, call);
} };

/// On its own it opens the dossier in a site, and the codex anywhere else.
pub(crate) fn command(engine: &mut Engine, call: Call<'_>) -> Answer {
    match call.player(&engine.cx) {
        Ok((_, here)) if call.args.is_empty() => {
            let name = if engine.sites.at(here.chunk()).is_some() { "dossier" } else { "codex" };
            COMMANDS.run(engine, Call { args: &[name], ..call })
        }
        _ => COMMANDS.run(engine, call),
    }
}

/// Every permission node of `/ruin`.
pub(crate) fn nodes() -> Vec<String> {
    COMMANDS.nodes()
}

pub(crate) fn offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    COMMANDS.offers(engine, call)
}

/// A button does what its command does, and needs the same permission.
pub(super) fn press(engine: &mut Engine, actor: &Actor, args: &[&str]) {
    let call = Call { actor, table: &COMMANDS, command: &COMMANDS.commands[0], args };
    for line in COMMANDS.run(engine, call).unwrap_or_else(|refusal| vec![refusal]) {
        engine.cx.say(Audience::from(actor), line);
    }
}

fn help(engine: &mut Engine, call: Call<'_>) -> Answer {
    Ok(COMMANDS.help(&engine.cx, call.actor, call.args.first().copied()))
}

fn open(engine: &mut Engine, call: Call<'_>, view: impl View) -> Answer {
    call.player(&engine.cx)?;
    screen::answer(engine, call.actor, view)
}

fn dossier(engine: &mut Engine, call: Call<'_>) -> Answer {
    let id = underfoot(&Camp::of(engine), call)?.1.id;
    open(engine, call, view::Dossier(id))
}

fn nearest(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (_, here) = call.player(&engine.cx)?;
    Ok(vec![Camp::of(engine).nearest(here)?])
}

fn claim(engine: &mut Engine, call: Call<'_>) -> Answer {
    let mut camp = Camp::of(engine);
    let (player, site) = underfoot(&camp, call)?;
    Ok(vec![camp.claim(player, site)?])
}

fn unclaim(engine: &mut Engine, call: Call<'_>) -> Answer {
    let mut camp = Camp::of(engine);
    let (_, site) = underfoot(&camp, call)?;
    Ok(vec![camp.unclaim(call.actor, site)?])
}

fn treasury(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(&engine.cx)?;
    let withdraws = has_word(engine, call, "withdraw")?;
    let mut camp = Camp::of(engine);
    if withdraws { camp.withdraw(player) } else { Ok(camp.treasury_lines(player)) }
}

fn writs(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(&engine.cx)?;
    if has_word(engine, call, "collect")? {
        return Ok(vec![Camp::of(engine).collect_writs(player)?]);
    }
    open(engine, call, view::WritBoard)
}

fn job(engine: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(&engine.cx)?;
    Ok(Camp::of(engine).job_lines(player))
}

fn balance(Engine { cx, economy, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let (player, _) = call.player(cx)?;
    economy.tell_balance(cx, player);
    Ok(Vec::new())
}

fn underfoot<'a>(camp: &Camp<'a>, call: Call<'_>) -> Result<(PlayerId, &'a Site), Refusal> {
    let (player, here) = call.player(camp.cx)?;
    let site = camp.site_at(here).ok_or_else(|| camp.cx.line(Key::DigSiteNotInOne, &[]))?;
    Ok((player, site))
}

/// Whether the command's one optional word is there.
fn has_word(engine: &Engine, call: Call<'_>, word: &str) -> Result<bool, Refusal> {
    match call.args.first() {
        Some(typed) if !typed.eq_ignore_ascii_case(word) => Err(call.usage(&engine.cx)),
        typed => Ok(typed.is_some()),
    }
}

fn only(call: Call<'_>, word: &str) -> Vec<String> {
    (call.args.len() == 1).then(|| word.to_owned()).into_iter().collect()
}
