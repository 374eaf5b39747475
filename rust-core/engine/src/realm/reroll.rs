//! `/qr reroll`. The money is taken first, so that a player who lacks it keeps the keystone in
//! their hand. Then the old keystone is changed for a new one.

use quarry_protocol::{Currency, PlayerId};
use serde::{Deserialize, Serialize};

use super::{Affixes, Keystone, show};
use crate::Engine;
use crate::command::{Answer, Call};
use crate::context::Audience;
use crate::economy::{self, Money};
use crate::random::Seed;
use crate::record::Purpose;
use crate::text::Key;

/// The new affixes are stored before anything is paid, so a crash cannot draw them again.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Reroll {
    old: Keystone,
    new: Keystone,
    currency: Currency,
    cost: Money,
    /// The money is in, and this charge is the one for the old keystone.
    paid: bool,
}

impl Purpose for Reroll {
    const KIND: &'static str = "reroll";
}

pub(crate) fn reroll(Engine { cx, grants, economy, .. }: &mut Engine, call: Call<'_>) -> Answer {
    let ((player, _), settings) = (call.player(cx)?, &cx.content.realm);
    if !settings.rerolls {
        return Err(cx.line(Key::RerollDisabled, &[]));
    }
    if economy.open_charges::<Reroll>(player).chain(grants.open_charges(player)).next().is_some() {
        return Err(cx.line(Key::RerollBusy, &[]));
    }
    let old =
        Keystone::in_hand(cx, player).filter(|it| grants.spendable(cx, player, &it.mark()) > 0);
    let old = old.ok_or_else(|| cx.line(Key::KeystoneNeeded, &[]))?;
    let tier = settings.tier(old.tier);
    let seed = Seed::new(cx.identity.seed, "reroll").with_number(player.0.as_u128());
    let drawn = Affixes::draw(&settings.affixes, tier, &mut seed.with_number(cx.now.0).generator());
    if drawn.is_empty() {
        return Err(cx.line(Key::RerollNoAffixes, &[("tier", &old.tier)]));
    }
    let (currency, cost) = (tier.reroll_cost.currency.clone(), Money(tier.reroll_cost.hundredths));
    if cost > Money::ZERO && !economy::is_available(cx, &currency) {
        return Err(cx.line(Key::RerollNoCurrency, &[]));
    }
    let new = Keystone { tier: old.tier, affixes: drawn.iter().map(|it| it.id.clone()).collect() };
    let reroll = Reroll { old, new, currency, cost, paid: false };
    economy.charge(cx, player, (&reroll.currency, cost), "a keystone's reroll", &reroll);
    Ok(Vec::new())
}

pub(super) fn settled(engine: &mut Engine, player: PlayerId, mut reroll: Reroll, taken: bool) {
    let Engine { cx, grants, economy, .. } = engine;
    let (audience, cost) =
        (Audience::Player(player), economy::spoken(cx, &reroll.currency, reroll.cost));
    let must_refund = match (reroll.paid, taken) {
        (false, false) => return cx.tell(audience, Key::RerollUnpaid, &[("cost", &cost)]),
        (false, true) => {
            reroll.paid = true;
            !grants.charge(cx, player, (reroll.old.mark(), 1), &reroll)
        }
        (true, false) => true,
        (true, true) => {
            cx.tell(audience, Key::RerollDone, &[("cost", &cost), ("tier", &reroll.new.tier)]);
            show::list(cx, player, &Affixes::named(&cx.content.realm, &reroll.new.affixes));
            return reroll.new.give(cx, grants, player);
        }
    };
    if must_refund {
        economy.deposit(
            cx,
            player,
            (&reroll.currency, reroll.cost),
            "refund of a keystone's reroll",
        );
        cx.tell(audience, Key::RerollRefunded, &[("cost", &cost)]);
    }
}
