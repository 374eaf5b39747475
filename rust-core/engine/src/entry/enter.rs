//! `/qr enter`, the only thing that takes a ruin's cost.

use quarry_protocol::{AnchorId, AnchorState, Currency, PlayerId};
use serde::{Deserialize, Serialize};

use super::Unmet;
use super::condition::present;
use super::passes::is_closed;
use crate::command::{Answer, Call};
use crate::context::Audience;
use crate::economy::{self, Money};
use crate::record::Purpose;
use crate::text::Key;
use crate::{Engine, Land};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Admission {
    anchor: AnchorId,
    round: u32,
    /// The payer, and those of their party who were there.
    players: Vec<PlayerId>,
    currency: Currency,
    amount: Money,
}

impl Purpose for Admission {
    const KIND: &'static str = "admission";
}

pub(crate) fn enter(engine: &mut Engine, call: Call<'_>) -> Answer {
    let Engine { cx, anchors, fights, entries, economy, .. } = engine;
    let ((player, place), radius) = (call.player(cx)?, cx.content.entry.radius);
    let near = anchors.near(place, radius).into_iter().map(|id| &anchors[id]);
    let ruins = near.filter(|it| it.land == Land::Built);
    let ruins = ruins.filter_map(|it| Some((it, fights.template(cx, it)?)));
    let (anchor, template) = ruins
        .min_by_key(|(anchor, _)| anchor.remoteness(place.pos))
        .ok_or_else(|| cx.line(Key::EntryNoRuin, &[("radius", &radius)]))?;
    let line = |key| cx.line(key, &[("ruin", &template.display)]);
    let has_containers = template.loot.table.is_some() || !template.loot.tables.is_empty();
    let holds_loot = has_containers || !template.blueprint.chests.is_empty();
    if is_closed(anchor) || (anchor.state == AnchorState::Cleared && !holds_loot) {
        return Err(line(Key::EntryCleared));
    }
    let cost = match fights.conditions(cx, anchor, player) {
        Ok(()) if fights.passes.has_ticket(anchor, player) => {
            return Ok(vec![line(Key::EntryAlready)]);
        }
        Ok(()) => return Ok(vec![line(Key::EntryFree)]),
        Err(Unmet::Cost(cost)) => cost,
        Err(unmet) => return Err(unmet.line(cx)),
    };
    let mut players = present(cx, anchor);
    players.retain(|other| *other != player && entries.parties.are_together(cx, player, *other));
    players.insert(0, player);
    let mut open = players.iter().flat_map(|it| economy.open_charges::<Admission>(*it));
    if open.any(|it| it.anchor == anchor.id && it.players.contains(&player)) {
        return Err(line(Key::EntryPaying));
    }
    drop(open);
    let (currency, amount) = (cost.currency, Money(cost.hundredths));
    let admission = Admission { anchor: anchor.id, round: anchor.round, players, currency, amount };
    let reason = format!("entry to ruin {}", anchor.id);
    economy.charge(cx, player, (&admission.currency, amount), &reason, &admission);
    Ok(Vec::new())
}

/// The ruin may have been cleared or removed while the money moved.
pub(super) fn settled(engine: &mut Engine, payer: PlayerId, admission: &Admission, paid: bool) {
    let Engine { cx, anchors, fights, entries, economy, .. } = engine;
    let Admission { anchor, round, ref players, ref currency, amount } = *admission;
    let (audience, cost) = (Audience::Player(payer), economy::spoken(cx, currency, amount));
    if !paid {
        return cx.tell(audience, Key::EntryUnpaid, &[("cost", &cost)]);
    }
    let wanted = anchors
        .get(anchor)
        .filter(|it| it.round == round && !is_closed(it) && !fights.passes.has_ticket(it, payer));
    let Some(anchor) = wanted else {
        economy.deposit(
            cx,
            payer,
            (currency, amount),
            &format!("refund of entry to ruin {anchor}"),
        );
        return cx.tell(audience, Key::EntryRefunded, &[("cost", &cost)]);
    };
    let template = cx.content.template(&anchor.template);
    let ruin = template.map_or_else(|| anchor.template.to_string(), |it| it.display.clone());
    let name = cx.server.player_name(payer);
    for &player in players.iter().filter(|it| !fights.passes.has_ticket(anchor, **it)) {
        let key = if player == payer { Key::EntryPaid } else { Key::EntryPaidFor };
        cx.tell(
            Audience::Player(player),
            key,
            &[("ruin", &ruin), ("cost", &cost), ("player", &name)],
        );
        entries.warned.remove(&(anchor.id, player));
    }
    fights.passes.admit(cx, anchor, players);
}
