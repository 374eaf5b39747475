//! Money: Vault's economy or a wallet of our own, and the currencies of other plugins.
//!
//! The wallet changes in the same commit as whatever was bought or sold. Another plugin's money
//! cannot, so it moves by a [`payment`].

mod command;
mod money;
mod payment;

use std::collections::BTreeMap;

use quarry_protocol::{Action, Currency, Event, PlayerId, TaskId, plugin};
use serde::{Deserialize, Serialize};

pub(crate) use self::command::{offers, payments};
pub(crate) use self::money::Money;
use self::payment::Payments;
use crate::context::{Audience, Context};
use crate::engine::{Engine, Feature};
use crate::fact::Fact;
use crate::grant::Settled;
use crate::record::{Damage, Purpose, Record, Records};
use crate::slow::FileDone;
use crate::text::{self, Key};
use crate::{Errand, FileJob};

const AUDIT_LOG: &str = "audit.log";

#[derive(Debug, Default)]
pub(crate) struct Economy {
    wallets: BTreeMap<PlayerId, Money>,
    payments: Payments,
    /// Who asked for their balance.
    enquiries: BTreeMap<TaskId, PlayerId>,
    /// The lines on their way to the audit log.
    audits: BTreeMap<TaskId, String>,
}

/// Whose money it is. `Currency::Vault` stands for the server's, which is our wallet where Vault
/// has no economy.
pub(crate) const SERVER: Currency = Currency::Vault;

#[derive(Serialize, Deserialize)]
struct Wallet {
    player: PlayerId,
    balance: Money,
}

impl Record for Wallet {
    const KIND: &'static str = "wallet";

    fn key(&self) -> String {
        self.player.to_string()
    }
}

impl Economy {
    /// The player may be offline. What another plugin refuses is kept and tried again, so this
    /// cannot fail. `reason` is for admins.
    pub fn deposit(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        (currency, amount): (&Currency, Money),
        reason: &str,
    ) {
        let amount = amount.payable_in(currency);
        if amount == Money::ZERO {
            return;
        }
        if is_wallet(cx, currency) {
            self.set_wallet(cx, player, self.wallet(player) + amount);
        } else {
            self.payments.add(cx, player, (currency, amount), reason, None);
        }
    }

    /// Ends in a [`Settled`] fact, unpaid if the player has too little or the plugin is absent.
    pub fn charge(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        (currency, amount): (&Currency, Money),
        reason: &str,
        purpose: &impl Purpose,
    ) {
        let (amount, errand) = (amount.payable_in(currency), Errand::new(purpose));
        if amount > Money::ZERO && !is_wallet(cx, currency) {
            return self.payments.add(cx, player, (currency, amount), reason, Some(errand));
        }
        let paid = self.wallet(player) >= amount;
        if paid {
            self.set_wallet(cx, player, self.wallet(player) - amount);
        }
        cx.publish(Settled { player, paid, errand });
    }

    /// The purposes of the player's charges that are on their way. One in doubt is not.
    pub fn open_charges<P: Purpose>(&self, player: PlayerId) -> impl Iterator<Item = P> {
        self.payments.open_errands(player).filter_map(Errand::read)
    }

    /// The money that only this plugin knows of: wallets, and deposits that have yet to be made.
    pub fn owed(&self) -> impl Iterator<Item = (PlayerId, Money)> {
        let deposits = self.payments.all().map(|(it, _)| it).filter(|it| it.errand.is_none());
        let wallets = self.wallets.iter().map(|(player, balance)| (*player, *balance));
        wallets.chain(deposits.map(|it| (it.player, it.amount))).filter(|(_, it)| *it > Money::ZERO)
    }

    /// Tells the player what they have of the server's money.
    pub fn tell_balance(&mut self, cx: &mut Context, player: PlayerId) {
        if is_wallet(cx, &SERVER) {
            return tell_balance(cx, player, Some(self.wallet(player).signed()));
        }
        let task = cx.new_task();
        self.enquiries.insert(task, player);
        cx.act(Action::ReadBalance { task, player, currency: SERVER });
    }

    /// Adds a line to the audit log if the amount is large enough.
    pub fn audit(&mut self, cx: &mut Context, amount: Money, what: &str) {
        if amount.0 >= cx.content.config.economy.audit_from_hundredths {
            let line = format!(
                "{} {}",
                text::date_and_time(cx.now),
                text::plain(what).replace(char::is_control, " ")
            );
            let task = cx.file(AUDIT_LOG.to_owned(), FileJob::Append(format!("{line}\n").into()));
            self.audits.insert(task, line);
        }
    }

    fn wallet(&self, player: PlayerId) -> Money {
        self.wallets.get(&player).copied().unwrap_or_default()
    }

    fn set_wallet(&mut self, cx: &mut Context, player: PlayerId, balance: Money) {
        self.wallets.insert(player, balance);
        cx.put(&Wallet { player, balance });
    }

    /// What a player earned before Vault was installed would otherwise be out of their reach.
    fn empty_wallet_into_vault(&mut self, cx: &mut Context, player: PlayerId) {
        let balance = self.wallet(player);
        if balance > Money::ZERO && !is_wallet(cx, &SERVER) {
            self.set_wallet(cx, player, Money::ZERO);
            self.deposit(cx, player, (&SERVER, balance), "the wallet's balance");
        }
    }
}

/// Whether money can move in this currency now.
pub(crate) fn is_available(cx: &Context, currency: &Currency) -> bool {
    is_wallet(cx, currency) || cx.server.has_plugin(plugin_of(currency))
}

/// What is kept back of a sale or a payout.
pub(crate) fn tax(cx: &Context, gross: Money) -> Money {
    gross.share(cx.content.config.economy.tax)
}

/// With the name of the currency, for a message.
pub(crate) fn spoken(cx: &Context, currency: &Currency, amount: Money) -> String {
    let name = match currency {
        Currency::Vault => cx.content.config.economy.currency_name.clone(),
        Currency::PlayerPoints => cx.text(Key::MoneyPoints, &[]),
        Currency::ExcellentEconomy { id } => id.clone(),
    };
    cx.text(Key::MoneyAmount, &[("amount", &amount.payable_in(currency)), ("currency", &name)])
}

fn is_wallet(cx: &Context, currency: &Currency) -> bool {
    *currency == SERVER
        && !(cx.content.config.economy.prefers_vault && cx.server.has_plugin(plugin::VAULT))
}

const fn plugin_of(currency: &Currency) -> &'static str {
    match currency {
        Currency::Vault => plugin::VAULT,
        Currency::PlayerPoints => plugin::PLAYER_POINTS,
        Currency::ExcellentEconomy { .. } => plugin::EXCELLENT_ECONOMY,
    }
}

fn tell_balance(cx: &mut Context, player: PlayerId, hundredths: Option<i64>) {
    let Some(hundredths) = hundredths else {
        return cx.tell(Audience::Player(player), Key::MoneyNoBalance, &[]);
    };
    let sign = if hundredths < 0 { "-" } else { "" };
    let amount = format!("{sign}{}", spoken(cx, &SERVER, Money(hundredths.unsigned_abs())));
    cx.tell(Audience::Player(player), Key::MoneyBalance, &[("amount", &amount)]);
}

impl Feature for Economy {
    fn start(Engine { cx, economy, .. }: &mut Engine, records: &mut Records) -> Result<(), Damage> {
        economy.wallets =
            records.take::<Wallet>()?.iter().map(|it| (it.player, it.balance)).collect();
        economy.payments = Payments::resume(cx, records.take()?);
        Ok(())
    }

    fn event(Engine { cx, economy, .. }: &mut Engine, event: &Event) {
        match *event {
            Event::PlayerJoined { player, .. } => economy.empty_wallet_into_vault(cx, player),
            Event::Paid { task, ref outcome } => economy.payments.answered(cx, task, outcome),
            Event::BalanceRead { task, hundredths } => {
                if let Some(player) = economy.enquiries.remove(&task) {
                    tell_balance(cx, player, hundredths);
                }
            }
            _ => {}
        }
    }

    fn fact(Engine { cx, economy, .. }: &mut Engine, fact: &Fact) {
        if let Some(FileDone { task, result }) = fact.get()
            && let (Some(line), Err(cause)) = (economy.audits.remove(task), result)
        {
            cx.warn(format!(
                "{AUDIT_LOG} cannot be written ({cause}), and lacks this line: {line}"
            ));
        }
    }

    fn tick(engine: &mut Engine) {
        engine.economy.payments.tick(&mut engine.cx);
    }

    fn stop(engine: &mut Engine) {
        engine.economy.payments.stop(&mut engine.cx);
    }
}
