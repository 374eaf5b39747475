//! The Curator's shelf, and the two aids that work at once: bought there, or carried as items.

use quarry_content::Special;
use quarry_protocol::{BlockPos, PlayerId, SiteId};
use serde::{Deserialize, Serialize};

use super::{Camp, Refusal, items, words};
use crate::record::Purpose;
use crate::text::Key;

/// What is burnt for it.
pub(super) type Cost = (Special, u32);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Order {
    Item(Special),
    Ward(SiteId),
    Finds { site: SiteId, stratum: u8, spots: Vec<BlockPos> },
}

impl Purpose for Order {
    const KIND: &'static str = "dig-order";
}

impl Camp<'_> {
    pub(super) fn buy(
        &mut self,
        player: PlayerId,
        line: Special,
        price: u32,
    ) -> Result<(), Refusal> {
        let cost = (Special::RelicCoin, price);
        match line {
            Special::WardCharm => self.order_ward(player, cost),
            Special::DescentCharge => self.order_finds(player, cost),
            _ if self.cx.server.player(player).is_none_or(|it| it.pack.free_slots == 0) => {
                Err(self.cx.line(Key::DigCuratorFull, &[]))
            }
            _ => self.burn(player, cost, &Order::Item(line)),
        }
    }

    pub(super) fn order_ward(&mut self, player: PlayerId, cost: Cost) -> Result<(), Refusal> {
        let site = self.place_of(player).and_then(|here| self.site_at(here));
        let site = site.ok_or_else(|| self.cx.line(Key::DigSiteNotInOne, &[]))?;
        if self.digs.alert(site.id) == 0 {
            return Err(self.cx.line(Key::DigWardQuiet, &[]));
        }
        self.check_no_aid_is_ordered(player)?;
        self.burn(player, cost, &Order::Ward(site.id))
    }

    /// A second click must not buy what the first is about to bring.
    pub(super) fn check_no_aid_is_ordered(&self, player: PlayerId) -> Result<(), Refusal> {
        let is_ordered = self.digs.soundings.values().any(|it| it.player == player)
            || self.grants.open_charges(player).any(|order| !matches!(order, Order::Item(_)));
        if is_ordered { Err(self.cx.line(Key::DigCuratorBusy, &[])) } else { Ok(()) }
    }

    pub(super) fn burn(
        &mut self,
        player: PlayerId,
        (item, amount): Cost,
        order: &Order,
    ) -> Result<(), Refusal> {
        let has = self.grants.spendable(self.cx, player, &items::mark(item));
        if self.grants.charge(self.cx, player, (items::mark(item), amount), order) {
            return Ok(());
        }
        let price = words::stacks(self.cx, &[items::make(self.cx, item, amount)]);
        Err(self.cx.line(Key::DigCuratorTooFew, &[("price", &price), ("has", &has)]))
    }

    /// An aid that is no longer of use by the time that it is paid for is given as an item.
    pub(super) fn deliver(&mut self, player: PlayerId, order: &Order) {
        let (item, key) = match *order {
            Order::Item(item) => (item, Key::DigCuratorBought),
            Order::Ward(id) => match self.sites.get(id).filter(|_| self.digs.alert(id) > 0) {
                Some(site) => {
                    self.tell(player, Key::DigWardUsed, &[]);
                    return self.calm(site);
                }
                None => (Special::WardCharm, Key::DigCuratorKept),
            },
            Order::Finds { site, stratum, ref spots } => {
                match self.seed_finds(site, stratum, spots) {
                    Some(count) => {
                        return self.tell(player, Key::DigChargeUsed, &[("count", &count)]);
                    }
                    None => (Special::DescentCharge, Key::DigCuratorKept),
                }
            }
        };
        self.tell(player, key, &[]);
        self.give(player, vec![items::make(self.cx, item, 1)]);
    }
}
