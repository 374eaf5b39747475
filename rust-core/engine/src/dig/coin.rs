//! Selling Relic Coins.

use quarry_content::Special;
use quarry_protocol::{Action, PlayerId};
use serde::{Deserialize, Serialize};

use super::{Camp, Refusal, items, words};
use crate::economy::{self, Money};
use crate::record::Purpose;
use crate::text::{self, Key};

/// At the price of the moment of the click.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Sale {
    coins: u32,
    gross: Money,
    tax: Money,
}

impl Purpose for Sale {
    const KIND: &'static str = "dig-sale";
}

impl Camp<'_> {
    pub(super) fn sell(&mut self, player: PlayerId, coins: u32) -> Result<(), Refusal> {
        let gross = Money(self.cx.content.digs.coin_worth).times(coins);
        if gross == Money::ZERO {
            return Err(self.cx.line(Key::DigCoinWorthless, &[]));
        }
        // A held button clicks again before the stack is taken, and must not sell a second one.
        if self.grants.open_charges::<Sale>(player).next().is_none() {
            let sale = Sale { coins, gross, tax: economy::tax(self.cx, gross) };
            _ = self.grants.charge(
                self.cx,
                player,
                (items::mark(Special::RelicCoin), coins),
                &sale,
            );
        }
        Ok(())
    }

    pub(super) fn sold(&mut self, player: PlayerId, &Sale { coins, gross, tax }: &Sale) {
        let reason = format!("{coins} Relic Coins");
        self.economy.deposit(self.cx, player, (&economy::SERVER, gross - tax), &reason);
        let name = self.cx.server.player_name(player);
        let line = format!("{name} sold {reason} for {gross} less {tax} tax");
        self.economy.audit(self.cx, gross, &line);
        let [net, tax] = [gross - tax, tax].map(|amount| words::money(self.cx, amount));
        self.tell(player, Key::DigCoinSold, &[("coins", &coins), ("net", &net), ("tax", &tax)]);
        self.cx.sound(player, "minecraft:entity.experience_orb.pickup");
    }

    /// Keeps the price in the lore of the coins that a player carries the live one.
    pub(super) fn relabel_coins(&mut self, player: PlayerId) -> Option<()> {
        let (mark, pack) = (items::mark(Special::RelicCoin), &self.cx.server.player(player)?.pack);
        let mut stacks = pack.marked.iter().filter(|it| it.mark.as_ref() == Some(&mark)).peekable();
        stacks.peek()?;
        let lore = items::make(self.cx, Special::RelicCoin, 1).lore;
        // A server writes colours back in its own way.
        let plain = |lore: &[String]| text::plain(&lore.join("\n"));
        if stacks.any(|stack| plain(&stack.lore) != plain(&lore)) {
            self.cx.act(Action::Relabel { player, mark, lore });
        }
        Some(())
    }
}
