//! What the Curator sells.

use quarry_content::Special;
use quarry_protocol::{Actor, PlayerId};

use crate::Engine;
use crate::dig::{Camp, items};
use crate::screen::{Entry, Next, Screen, View};
use crate::text::Key;

#[derive(Debug)]
pub(in crate::dig) struct Shelf;

impl View for Shelf {
    /// With the price that was shown.
    type Choice = (Special, u32);

    fn draw(
        &self,
        Engine { cx, grants, .. }: &Engine,
        viewer: Option<PlayerId>,
    ) -> Option<Screen<Self::Choice>> {
        let line = |&(special, price): &(Special, u32)| {
            let mut item = items::make(cx, special, 1);
            if matches!(special, Special::WardCharm | Special::DescentCharge) {
                item.lore.push(cx.text(Key::DigCuratorAtOnce, &[]));
            }
            item.lore.push(cx.text(Key::DigCuratorPrice, &[("price", &price)]));
            Entry::of(item).choosing((special, price))
        };
        let coins =
            viewer.map(|player| grants.spendable(cx, player, &items::mark(Special::RelicCoin)));
        let purse = coins.map(|coins| cx.text(Key::DigCuratorPurse, &[("coins", &coins)]));
        let text = [cx.text(Key::DigCuratorGreeting, &[])].into_iter().chain(purse).collect();
        let entries = cx.content.digs.prices.iter().map(line).collect();
        Some(Screen::new(cx.text(Key::DigCuratorTitle, &[]), text, entries))
    }

    fn choose(&mut self, engine: &mut Engine, actor: &Actor, (line, price): Self::Choice) -> Next {
        let Some(player) = actor.player else { return Next::Close };
        let is_form = engine.cx.server.player(player).is_some_and(|it| it.bedrock);
        let mut camp = Camp::of(engine);
        let outcome = camp.buy(player, line, price);
        camp.tell_refusal(player, outcome);
        // A form covers the chat, where the answer is.
        if is_form { Next::Close } else { Next::Stay }
    }
}
