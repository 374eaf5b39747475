//! The 36 slots that items can be given into.

use quarry_protocol::Item;

use crate::names::{self, NAMES};

const SLOTS: usize = 36;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    /// The slots in use. The first is the main hand.
    stacks: Vec<Item>,
}

impl Inventory {
    pub fn stacks(&self) -> &[Item] {
        &self.stacks
    }

    pub fn count(&self, item: &str) -> u32 {
        let id = names::key(item);
        self.stacks.iter().filter(|stack| stack.id == id).map(|stack| stack.amount).sum()
    }

    /// Adds the whole of it, topping up stacks of its kind first, or else none of it.
    pub fn add(&mut self, item: &Item) -> bool {
        let size = stack_size(&item.id);
        let alike = self.stacks.iter().filter(|stack| stacks_with(stack, item));
        let room = alike.map(|stack| size - stack.amount).sum::<u32>() + self.free_slots() * size;
        if item.amount > room {
            return false;
        }
        let mut left = item.amount;
        for stack in self.stacks.iter_mut().filter(|stack| stacks_with(stack, item)) {
            let moved = left.min(size - stack.amount);
            stack.amount += moved;
            left -= moved;
        }
        while left > 0 {
            let amount = left.min(size);
            self.stacks.push(Item { amount, ..item.clone() });
            left -= amount;
        }
        true
    }

    /// Puts a full stack in each free slot.
    pub fn fill(&mut self, item: &str) {
        let id = names::key(item);
        let size = stack_size(&id);
        self.stacks.resize(SLOTS, Item::plain(id, size));
    }

    /// Takes out up to `amount`, from the last slot backwards.
    pub fn remove(&mut self, item: &str, mut amount: u32) {
        let id = names::key(item);
        for stack in self.stacks.iter_mut().rev().filter(|stack| stack.id == id) {
            let taken = amount.min(stack.amount);
            stack.amount -= taken;
            amount -= taken;
        }
        self.stacks.retain(|stack| stack.amount > 0);
    }

    fn free_slots(&self) -> u32 {
        (SLOTS - self.stacks.len()) as u32
    }
}

fn stack_size(id: &str) -> u32 {
    NAMES.stack_sizes.get(id).copied().unwrap_or(64)
}

fn stacks_with(a: &Item, b: &Item) -> bool {
    (&a.id, &a.name, &a.lore, &a.enchantments) == (&b.id, &b.name, &b.lore, &b.enchantments)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_split_into_stacks_of_their_own_size() {
        let mut inventory = Inventory::default();
        assert!(inventory.add(&Item::plain("minecraft:ender_pearl", 20)));
        assert!(inventory.add(&Item::plain("minecraft:ender_pearl", 13)));
        let amounts: Vec<_> = inventory.stacks().iter().map(|stack| stack.amount).collect();
        assert_eq!(amounts, [16, 16, 1]);
    }

    #[test]
    fn an_item_goes_in_whole_or_not_at_all() {
        let mut inventory = Inventory::default();
        inventory.fill("diamond");
        inventory.remove("diamond", 2);
        let named = Item { name: Some("Star".into()), ..Item::plain("minecraft:diamond", 1) };
        assert!(!inventory.add(&named));
        assert!(!inventory.add(&Item::plain("minecraft:diamond", 3)));
        assert_eq!(inventory.count("diamond"), 36 * 64 - 2);
        assert!(inventory.add(&Item::plain("minecraft:diamond", 2)));
    }
}
