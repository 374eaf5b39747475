//! Giving and taking items, under the player's grant number.

use quarry_protocol::{Event, GiveOutcome, Item, Mark, PlayerId};

use crate::names::{self, NAMES};
use crate::{Channel, Server};

impl Server {
    pub(super) fn grant_items(&mut self, id: PlayerId, after: u64, items: &[Item]) {
        self.under_number(id, after, |server, name| {
            for (given, item) in (0..).zip(items) {
                if !server.can_make(item) {
                    return (given, GiveOutcome::UnknownItem);
                }
                let player = server.player_mut(name);
                if player.dead || !player.inventory_mut().add(item) {
                    return (given, GiveOutcome::NoRoom);
                }
                let named = item.name.as_ref().map(|it| format!(" \"{it}\"")).unwrap_or_default();
                let text = format!("{} {}{named}", item.amount, names::short(&item.id));
                server.tell(id, Channel::Item, &text);
            }
            (items.len() as u64, GiveOutcome::Done)
        });
    }

    pub(super) fn take_marked(&mut self, id: PlayerId, after: u64, mark: &Mark, amount: u32) {
        self.under_number(id, after, |server, name| {
            let inventory = server.player_mut(name).inventory_mut();
            if inventory.spend(|item| item.mark.as_ref() == Some(mark), amount) {
                (1, GiveOutcome::Done)
            } else {
                (0, GiveOutcome::Lacking)
            }
        });
    }

    pub(super) fn relabel(&mut self, id: PlayerId, mark: &Mark, lore: &[String]) {
        let Some(player) = self.online_mut(id) else { return };
        let stacks = player.inventory_mut().stacks_mut().iter_mut();
        stacks.filter(|it| it.mark.as_ref() == Some(mark)).for_each(|it| it.lore = lore.to_vec());
    }

    pub(super) fn can_make(&self, item: &Item) -> bool {
        item.enchantments.iter().all(|it| NAMES.enchantments.contains(&it.id))
            && (NAMES.items.contains(&item.id) || self.provides_item(&item.id))
    }

    /// `change` says by how much the number rises, and why it stopped.
    fn under_number(
        &mut self,
        id: PlayerId,
        after: u64,
        change: impl FnOnce(&mut Self, &str) -> (u64, GiveOutcome),
    ) {
        let Some(name) = self.online_name(id) else { return };
        let before = self.shim.grant_number(self.player(&name));
        let (steps, outcome) =
            if before == after { change(self, &name) } else { (0, GiveOutcome::OutOfStep) };
        let (key, grant_number) = (self.shim.grant_key().to_owned(), before + steps);
        self.player_mut(&name).data.numbers.insert(key, grant_number);
        self.shim.send(Event::Given { player: id, grant_number, outcome });
        self.report_pack(&name);
    }
}
