//! Other plugins: what they know, what they do, and what the plugin did with them.

use std::time::Duration;

use quarry_protocol::{Currency, Notice, Proposal, plugin};

use super::*;
use crate::names::NAMES;
use crate::script::phrase::MAX_COUNT;
use crate::script::problem::cut;
use crate::{Fault, Server, without_colours};

/// As the plugin spells those that it has a hook for.
const PLUGINS: [&str; 12] = [
    plugin::VAULT,
    plugin::PLAYER_POINTS,
    plugin::EXCELLENT_ECONOMY,
    plugin::PLACEHOLDER_API,
    plugin::MYTHIC_MOBS,
    plugin::CITIZENS,
    "MMOItems",
    "ItemsAdder",
    "Nexo",
    "CraftEngine",
    "NeigeItems",
    "QinhItems",
];

type EventKind = (&'static str, fn(&Notice) -> bool);
const EVENTS: [EventKind; 6] = [
    ("spawned", |it| matches!(it, Notice::Spawned { .. })),
    ("stage-started", |it| matches!(it, Notice::StageStarted { .. })),
    ("cleared", |it| matches!(it, Notice::Cleared { .. })),
    ("sentinel-felled", |it| matches!(it, Notice::SentinelFelled { .. })),
    ("vault-extracted", |it| matches!(it, Notice::VaultExtracted { .. })),
    ("stratum-reached", |it| matches!(it, Notice::StratumReached { .. })),
];

pub(super) const FORMS: Forms = &[
    ("plugin NAME [installed|removed|failing|answering]", set_plugin),
    ("spawns refused|allowed", spawns),
    ("fund PLAYER AMOUNT [CURRENCY]", fund),
    ("mythic NAME MOB", mythic),
    ("plugin-item ID", plugin_item),
    ("papi PLAYER %NAME% \"value\"", papi),
    ("growth PLAYER N", growth),
    ("class PLAYER NAME", class),
    ("party PLAYER PLAYER...", party),
    ("faction PLAYER NAME|none [elder]", faction),
    ("veto spawn|loot|nothing", veto),
    ("expect balance PLAYER AMOUNT [CURRENCY]", expect_balance),
    ("expect command PLAYER|console \"text\" [COUNT]", expect_command),
    ("expect placeholder PLAYER NAME \"value\"", expect_placeholder),
    ("expect event NAME [COUNT]", expect_event),
];

pub(in crate::script) fn plugin_name(word: &str) -> String {
    PLUGINS.into_iter().find(|name| name.eq_ignore_ascii_case(word)).unwrap_or(word).into()
}

fn set_plugin(line: &mut Phrase) -> Read<Play> {
    let name = plugin_name(line.word("the plugin")?);
    let changes = ["installed", "removed", "failing", "answering"].map(|word| (word, word));
    match line.peek().map_or(Ok("installed"), |_| line.choice(&changes))? {
        "installed" => act(move |stage| stage.server.install(&name)),
        "removed" => act(move |stage| stage.server.uninstall(&name)),
        "failing" => act(move |stage| stage.server.set_fault(&name, Some(Fault::Refuses))),
        _ => act(move |stage| stage.server.set_fault(&name, None)),
    }
}

fn spawns(line: &mut Phrase) -> Read<Play> {
    let refused = line.either("refused", "allowed")?;
    act(move |stage| stage.server.spawns_refused = refused)
}

fn fund(line: &mut Phrase) -> Read<Play> {
    let (name, (hundredths, currency)) = (line.player()?, money(line)?);
    act(move |stage| stage.server.set_balance(&name, &currency, hundredths))
}

fn mythic(line: &mut Phrase) -> Read<Play> {
    let (name, kind) = (line.word("the name")?.to_owned(), line.known("mob", &NAMES.mobs)?);
    act(move |stage| stage.server.add_mythic_mob(&name, &kind))
}

fn plugin_item(line: &mut Phrase) -> Read<Play> {
    let id = line.word("the id")?.to_owned();
    act(move |stage| stage.server.add_plugin_item(&id))
}

fn papi(line: &mut Phrase) -> Read<Play> {
    let name = line.player()?;
    let placeholder = format!("%{}%", line.word("the placeholder")?.trim_matches('%'));
    let value = line.quoted()?;
    act(move |stage| stage.server.set_papi(&name, &placeholder, &value))
}

fn growth(line: &mut Phrase) -> Read<Play> {
    let (name, growth) = (line.player()?, line.number("N", 0..=MAX_COUNT)?);
    change_standing(move |server| server.player_mut(&name).standing.growth = Some(growth))
}

fn class(line: &mut Phrase) -> Read<Play> {
    let (name, class) = (line.player()?, line.word("the class")?.to_owned());
    change_standing(move |server| server.player_mut(&name).standing.class_id = Some(class.clone()))
}

fn party(line: &mut Phrase) -> Read<Play> {
    let mut names = vec![line.player()?];
    while line.peek().is_some() {
        names.push(line.player()?);
    }
    change_standing(move |server| server.set_party(&Vec::from_iter(names.iter().map(|it| &**it))))
}

fn faction(line: &mut Phrase) -> Read<Play> {
    let name = line.player()?;
    let faction = if line.accept("none") { None } else { Some(line.word("the faction")?.into()) };
    let (faction, elder): (Option<String>, _) = (faction, line.accept("elder"));
    change_standing(move |server| server.set_faction(&name, faction.as_deref(), elder))
}

/// The shim asks other plugins every two seconds, so the step lasts until it has.
fn change_standing(change: impl Fn(&mut Server) + Send + Sync + 'static) -> Read<Play> {
    act(move |stage| {
        change(&mut stage.server);
        stage.server.wait(Duration::from_secs(2));
    })
}

fn veto(line: &mut Phrase) -> Read<Play> {
    let objects = line.choice::<fn(&Proposal) -> bool>(&[
        ("spawn", |it| matches!(it, Proposal::Spawn { .. })),
        ("loot", |it| matches!(it, Proposal::Loot { .. })),
        ("nothing", |_| false),
    ])?;
    act(move |stage| stage.server.veto(objects))
}

fn expect_balance(line: &mut Phrase) -> Read<Play> {
    let (name, (hundredths, currency)) = (line.player()?, money(line)?);
    attempt(move |stage| {
        let found = stage.server.balance(&name, &currency);
        let expected = format!("{name}'s balance to be {}", hundredths as f64 / 100.0);
        expect(found == hundredths, expected, found as f64 / 100.0)
    })
}

fn expect_command(line: &mut Phrase) -> Read<Play> {
    let (sender, text, count) = (line.player_or_console()?, line.text()?, line.count_or_some()?);
    attempt(move |stage| {
        let ran = stage.server.commands_run().iter();
        let ran = ran.filter(|it| it.sender.eq_ignore_ascii_case(&sender)).map(|it| &*it.command);
        let is_it = |command: &str| format!("/{command}").contains(&text);
        expect_among(ran, is_it, count, format!("{sender} to run \"{text}\""))
    })
}

fn expect_placeholder(line: &mut Phrase) -> Read<Play> {
    let (name, word) = (line.player()?, line.word("the placeholder")?.trim_matches('%'));
    let own = ["quarryruins_", "qinhruins_"].iter().find_map(|prefix| word.strip_prefix(prefix));
    let (placeholder, value) = (own.unwrap_or(word).to_owned(), line.quoted()?);
    attempt(move |stage| {
        let found = stage.server.placeholder(&name, &placeholder).map(|it| without_colours(&it));
        let text = found.as_ref().map_or("no such placeholder".into(), |it| format!("\"{it}\""));
        expect(found.as_ref() == Some(&value), format!("{placeholder} to be \"{value}\""), text)
    })
}

fn expect_event(line: &mut Phrase) -> Read<Play> {
    let (name, is_it) = line.choice(&EVENTS.map(|event| (event.0, event)))?;
    let count = line.count_or_some()?;
    attempt(move |stage| {
        let fired = stage.server.notices().iter().filter(|notice| is_it(notice));
        expect_count(count, format!("{name} events"), fired.count())
    })
}

/// In hundredths.
fn money(line: &mut Phrase) -> Read<(i64, Currency)> {
    let hundredths = (line.number("the amount", 0.0..=1e12_f64)? * 100.0).round() as i64;
    let word = line.peek().map_or(Ok("vault"), |_| line.word("the currency"))?;
    let currency = match (word.to_lowercase().as_str(), word.split_once(':')) {
        ("vault", _) => Currency::Vault,
        ("playerpoints", _) => Currency::PlayerPoints,
        (_, Some(("ee", id))) => Currency::ExcellentEconomy { id: id.into() },
        _ => return Err(format!("`{}` should be `vault`, `playerpoints` or `ee:ID`", cut(word))),
    };
    Ok((hundredths, currency))
}
