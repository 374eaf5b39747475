//! What players do with items. Each method says whether it happened.

use quarry_protocol::{ApiCall, CraftingRecipe, Enchantment, Gesture, Item, Place, Query, Verdict};

use crate::player::Hand;
use crate::{Server, names};

/// A player walks this far for what lies on the ground.
const FETCH_BLOCKS: f64 = 16.0;

impl Server {
    /// The plugin's own items come through its API, and there are none for an id that it lacks.
    pub fn make_items(&mut self, id: &str, amount: u32) -> Vec<Item> {
        let id = names::key(id);
        if !names::is_ours(&id) {
            return vec![Item::plain(id, amount)];
        }
        match self.api(ApiCall::Item { id, amount }) {
            Some(Verdict::Items { items }) => items,
            _ => Vec::new(),
        }
    }

    /// As if they picked it up. False for an unknown id, or with too little room.
    pub fn give(&mut self, name: &str, id: &str, amount: u32) -> bool {
        let items = self.make_items(id, amount);
        !items.is_empty() && self.receive(name, &items)
    }

    /// Takes the first such stack in hand.
    pub fn hold(&mut self, name: &str, id: &str) -> bool {
        self.hold_where(name, names::is_item(id))
    }

    pub fn hold_where(&mut self, name: &str, is_it: impl Fn(&Item) -> bool) -> bool {
        let inventory = self.player_mut(name).inventory_mut();
        let found = inventory.slot_of(is_it).map(|slot| inventory.hold(slot));
        self.report_pack(name);
        found.is_some()
    }

    pub fn hold_nothing(&mut self, name: &str) {
        self.player_mut(name).inventory_mut().hand = Hand::Empty;
        self.report_pack(name);
    }

    /// Enchants the held item, whatever it is.
    pub fn enchant(&mut self, name: &str, enchantment: &str, level: u32) -> bool {
        let Some(item) = self.player_mut(name).inventory_mut().held_mut() else { return false };
        let id = names::key(enchantment);
        item.enchantments.retain(|it| it.id != id);
        item.enchantments.push(Enchantment { id, level });
        true
    }

    /// Renames the held item in an anvil, which takes no marked item.
    pub fn rename(&mut self, name: &str, new_name: &str) -> bool {
        self.close_screen(name);
        let held = self.player_mut(name).inventory_mut().held_mut();
        held.filter(|it| it.mark.is_none()).map(|it| it.name = Some(new_name.into())).is_some()
    }

    /// Right-clicks the air. False with an empty hand, or if the plugin denies it.
    pub fn use_item(&mut self, name: &str, sneaking: bool) -> bool {
        self.close_screen(name);
        !self.player(name).state.spectator && self.offer_held(name, sneaking)
    }

    pub fn swap_hands(&mut self, name: &str) -> bool {
        let happens = self.may_gesture(name, Gesture::SwapHands);
        if happens {
            self.player_mut(name).inventory_mut().swap_hands();
            self.report_pack(name);
        }
        happens
    }

    /// Drops the whole stack. With an empty hand the server fires no event.
    pub fn drop_held(&mut self, name: &str) -> bool {
        let happens =
            self.player(name).inventory().held().is_some() && self.may_gesture(name, Gesture::Drop);
        if happens {
            let player = self.player_mut(name);
            let (place, stack) = (player.state.place, player.inventory_mut().take_held());
            self.ground.extend(stack.map(|stack| (place, stack)));
            self.report_pack(name);
        }
        happens
    }

    /// What was dropped and not picked up. It lies there until the server stops.
    pub fn ground(&self) -> &[(Place, Item)] {
        &self.ground
    }

    /// Picks up each stack within 16 blocks that fits, and returns how many those were.
    pub fn pick_up(&mut self, name: &str) -> usize {
        let here = self.player(name).state.place;
        self.pick_up_at(name, here, FETCH_BLOCKS)
    }

    /// Those that the plugin has registered.
    pub fn recipes(&self) -> &[CraftingRecipe] {
        &self.shim.recipes
    }

    /// Crafts one of the plugin's items from what the player carries. No marked item goes in.
    pub fn craft(&mut self, name: &str, id: &str) -> bool {
        self.close_screen(name);
        let is_it = names::is_item(id);
        let Some(recipe) = self.recipes().iter().find(|it| is_it(&it.result)) else { return false };
        let mut after = self.player(name).inventory().clone();
        let happens = recipe.grid.iter().flatten().all(|id| after.spend(names::is_item(id), 1))
            && after.add(&recipe.result);
        if happens {
            *self.player_mut(name).inventory_mut() = after;
            self.report_pack(name);
        }
        happens
    }

    pub(crate) fn pick_up_at(&mut self, name: &str, centre: Place, reach: f64) -> usize {
        let mut ground = std::mem::take(&mut self.ground);
        let before = ground.len();
        ground.retain(|(place, item)| {
            let near = place.world == centre.world && place.pos.distance(centre.pos) <= reach;
            !(near && self.receive(name, std::slice::from_ref(item)))
        });
        self.ground = ground;
        before - self.ground.len()
    }

    /// All of them or none.
    pub(crate) fn receive(&mut self, name: &str, items: &[Item]) -> bool {
        let mut after = self.player(name).inventory().clone();
        let fits = items.iter().all(|item| after.add(item));
        if fits {
            *self.player_mut(name).inventory_mut() = after;
            self.report_pack(name);
        }
        fits
    }

    /// The shim asks only about a marked item or a brush.
    pub(super) fn offer_held(&mut self, name: &str, sneaking: bool) -> bool {
        let Some(item) = self.player(name).inventory().pack().held else { return false };
        if item.mark.is_none() && item.id != super::brushing::BRUSH {
            return true;
        }
        self.ask(Query::UseItem { actor: self.actor(name), item, sneaking }) != Some(Verdict::Deny)
    }

    /// Does something with a tool in hand: the player's own, or else one that is lent for it.
    pub(crate) fn with_tool<T>(
        &mut self,
        name: &str,
        tool: &str,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let inventory = self.player_mut(name).inventory_mut();
        let own = inventory.slot_of(names::is_item(tool)).map(Hand::Slot);
        let hand = own.unwrap_or_else(|| Hand::Lent(Item::plain(names::key(tool), 1).into()));
        let before = std::mem::replace(&mut inventory.hand, hand);
        let outcome = work(self);
        self.player_mut(name).inventory_mut().hand = before;
        self.report_pack(name);
        outcome
    }

    fn may_gesture(&mut self, name: &str, gesture: Gesture) -> bool {
        self.close_screen(name);
        let player = self.player(name);
        !player.state.spectator
            && self.ask(Query::Gesture { player: player.id, gesture }) != Some(Verdict::Deny)
    }
}
