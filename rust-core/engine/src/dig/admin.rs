//! `/ruin admin`.

use quarry_content::Special;
use quarry_protocol::{Actor, Item, PlayerId};

use super::{Camp, Refusal, items, npc, selfcheck, words};
use crate::command::{self, Answer, Call, MOST_GIVEN, Table, args, commands};
use crate::text::Key;
use crate::{Engine, permission, site};

const MOST_FAULTS: usize = 20;
const FACINGS: [(&str, f32); 4] =
    [("south", 0.0), ("west", 90.0), ("north", 180.0), ("east", -90.0)];

#[rustfmt::skip]
pub(super) static COMMANDS: Table = Table { path: "ruin admin", node: None, commands: commands! {
    "generate" "" 0 DigHelpGenerate site::command::generate;
    "list" "[archetype] [page]" 2 DigHelpList site::command::list, site::command::list_offers;
    "tp" "<site> [stratum]" 2 DigHelpTp site::command::tp, site::command::tp_offers;
    "give" "<item> [amount] [player]" 3 DigHelpGive give, give_offers;
    "curator" "[north|east|south|west|remove]" 1 DigHelpPlaceCurator curator, curator_offers;
    "selfcheck" "" 0 DigHelpSelfcheck check;
} };

pub(super) fn is_staff(actor: &Actor) -> bool {
    permission::has(actor, "quarryruins.ruin.admin")
}

fn give(engine: &mut Engine, call: Call<'_>) -> Answer {
    let mut camp = Camp::of(engine);
    let (cx, special) = (&*camp.cx, |typed: &str| Special::named(&typed.to_lowercase()));
    let (typed, amount, player_index) = match call.args {
        [] => return Err(call.usage(cx)),
        // The order of the game's own /give.
        [name, item, rest @ ..]
            if special(name).is_none() && cx.server.player_named(name).is_some() =>
        {
            (item, rest.first(), 0)
        }
        [item, rest @ ..] => (item, rest.first(), 2),
    };
    let special = special(typed)
        .ok_or_else(|| command::unknown_item(cx, typed, Special::ALL.map(Special::name)))?;
    let amount = amount.map_or(Ok(1), |typed| args::number(cx, typed, 1..=MOST_GIVEN))?;
    let player = call.named_player(cx, player_index)?;
    let items = vec![made_for(&camp, player, special, amount.unsigned_abs())?];
    let (given, name) = (words::stacks(cx, &items), cx.server.player_name(player));
    camp.give(player, items);
    Ok(vec![camp.cx.line(Key::DigAdminGiven, &[("item", &given), ("player", &name)])])
}

/// A fragment is stamped with the floor that the player stands on.
fn made_for(
    camp: &Camp<'_>,
    player: PlayerId,
    special: Special,
    amount: u32,
) -> Result<Item, Refusal> {
    if special != Special::SigilFragment {
        return Ok(items::make(camp.cx, special, amount));
    }
    let stamped = camp.place_of(player).and_then(|here| {
        let site = camp.site_at(here)?;
        Some(items::fragment(camp.cx, site, site.floor_at(here.pos)?, amount))
    });
    stamped.ok_or_else(|| camp.cx.line(Key::DigAdminNoFloor, &[]))
}

fn give_offers(engine: &Engine, call: Call<'_>) -> Vec<String> {
    match call.args.len() {
        1 => items::item_kinds(&engine.cx),
        3 => command::players(engine),
        _ => Vec::new(),
    }
}

fn curator(engine: &mut Engine, call: Call<'_>) -> Answer {
    let mut camp = Camp::of(engine);
    let (_, here) = call.player(camp.cx)?;
    let word = call.args.first().map_or(FACINGS[0].0.to_owned(), |typed| typed.to_lowercase());
    let key = match FACINGS.iter().find(|(name, _)| *name == word) {
        Some(&(_, yaw)) if camp.place_curator(here, yaw) => Key::DigAdminCuratorPlaced,
        Some(_) => Key::DigAdminCuratorThere,
        None if word != "remove" => return Err(call.usage(camp.cx)),
        None if camp.remove_curator(here).is_some() => Key::DigAdminCuratorRemoved,
        None => Key::DigAdminNoCurator,
    };
    Ok(vec![camp.cx.line(key, &[("reach", &npc::REACH)])])
}

fn curator_offers(_: &Engine, call: Call<'_>) -> Vec<String> {
    let words = FACINGS.iter().map(|(name, _)| *name).chain(["remove"]);
    words.filter(|_| call.args.len() == 1).map(str::to_owned).collect()
}

fn check(Engine { cx, sites, .. }: &mut Engine, _: Call<'_>) -> Answer {
    let faults = selfcheck::faults(cx, sites);
    let key = if faults.is_empty() { Key::DigSelfcheckPassed } else { Key::DigSelfcheckFailed };
    let plans = || sites.iter().map(|site| &site.plan);
    let surface: usize = plans().map(|plan| plan.tell.finds.len()).sum();
    let below: usize = plans().flat_map(|plan| &plan.floors).map(|floor| floor.finds.len()).sum();
    let refused: u32 = plans().map(|plan| plan.refused_finds).sum();
    let head = [
        cx.line(key, &[("count", &faults.len())]),
        cx.text(
            Key::DigSelfcheckFinds,
            &[
                ("sites", &plans().count()),
                ("surface", &surface),
                ("below", &below),
                ("refused", &refused),
            ],
        ),
    ];
    Ok(head.into_iter().chain(faults.into_iter().take(MOST_FAULTS)).collect())
}
