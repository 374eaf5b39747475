//! The 36 slots that items can be given into, and the off hand.

use quarry_protocol::{Item, Pack};

use crate::names::{self, NAMES};

const SLOTS: usize = 36;
const OFF_HAND: usize = SLOTS;
/// What another plugin's item is made of, which is all that the shim sees of it.
const FOREIGN_BASE: &str = "minecraft:paper";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    stacks: Vec<Item>,
    /// Where each stack lies, ascending.
    slots: Vec<usize>,
    pub(crate) hand: Hand,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hand {
    /// Until the player chooses.
    #[default]
    FirstStack,
    Slot(usize),
    Empty,
    /// A tool that a step needs and the player lacks. It takes no slot.
    Lent(Box<Item>),
}

impl Inventory {
    /// In the order of their slots, with the off hand last.
    pub fn stacks(&self) -> &[Item] {
        &self.stacks
    }

    /// A marked item counts under `quarryruins:<kind>`, and not as its base item.
    pub fn count(&self, item: &str) -> u32 {
        self.count_where(names::is_item(item))
    }

    pub fn find(&self, item: &str) -> Option<&Item> {
        self.get(self.slot_of(names::is_item(item))?)
    }

    pub fn held(&self) -> Option<&Item> {
        match &self.hand {
            Hand::Lent(item) => Some(item),
            _ => self.get(self.held_slot()?),
        }
    }

    pub fn off_hand(&self) -> Option<&Item> {
        self.get(OFF_HAND)
    }

    /// What the shim tells the core of it.
    pub fn pack(&self) -> Pack {
        Pack {
            marked: self.stacks.iter().filter(|it| it.mark.is_some()).map(as_reported).collect(),
            held: self.held().map(as_reported),
            free_slots: self.free_slots().len() as u32,
        }
    }

    /// Adds the whole of it, topping up stacks of its kind first, or else none of it.
    pub fn add(&mut self, item: &Item) -> bool {
        let (size, free) = (stack_size(&item.id), self.free_slots());
        let stored = &mut self.stacks[..SLOTS - free.len()];
        let mut alike: Vec<_> = stored.iter_mut().filter(|it| stacks_with(it, item)).collect();
        let room = alike.iter().map(|it| size - it.amount).sum::<u32>() + free.len() as u32 * size;
        if item.amount > room {
            return false;
        }
        let mut left = item.amount;
        for stack in &mut alike {
            let moved = left.min(size - stack.amount);
            stack.amount += moved;
            left -= moved;
        }
        for slot in free.into_iter().take(left.div_ceil(size) as usize) {
            let amount = left.min(size);
            self.replace(slot, Some(Item { amount, ..item.clone() }));
            left -= amount;
        }
        true
    }

    /// Puts a full stack in each free slot.
    pub fn fill(&mut self, item: &str) {
        let id = names::key(item);
        for slot in self.free_slots() {
            self.replace(slot, Some(Item::plain(&id, stack_size(&id))));
        }
    }

    /// Takes out up to `amount`, from the last slot backwards.
    pub fn remove(&mut self, item: &str, amount: u32) {
        self.drain((0..=OFF_HAND).rev(), names::is_item(item), amount);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Takes all of `amount`, the held stack first, or else none of it.
    pub(crate) fn spend(&mut self, is_it: impl Fn(&Item) -> bool, amount: u32) -> bool {
        let enough = self.count_where(&is_it) >= amount;
        if enough {
            self.drain(self.held_slot().into_iter().chain(0..=OFF_HAND), is_it, amount);
        }
        enough
    }

    pub(crate) fn slot_of(&self, is_it: impl Fn(&Item) -> bool) -> Option<usize> {
        self.stacks.iter().position(is_it).map(|index| self.slots[index])
    }

    /// Brings the stack over from the off hand if it is there.
    pub(crate) fn hold(&mut self, slot: usize) {
        if slot == OFF_HAND {
            self.swap_hands();
        } else {
            self.hand = Hand::Slot(slot);
        }
    }

    pub(crate) fn held_mut(&mut self) -> Option<&mut Item> {
        let index = self.slots.binary_search(&self.held_slot()?).ok()?;
        Some(&mut self.stacks[index])
    }

    pub(crate) fn take_held(&mut self) -> Option<Item> {
        self.replace(self.held_slot()?, None)
    }

    pub(crate) fn swap_hands(&mut self) {
        let slot = self.held_slot().or_else(|| self.free_slots().pop()).unwrap_or(0);
        let main = self.replace(slot, None);
        let off = self.replace(OFF_HAND, main);
        self.replace(slot, off);
        self.hand = Hand::Slot(slot);
    }

    pub(crate) fn stacks_mut(&mut self) -> &mut [Item] {
        &mut self.stacks
    }

    fn count_where(&self, is_it: impl Fn(&Item) -> bool) -> u32 {
        self.stacks.iter().filter(|stack| is_it(stack)).map(|stack| stack.amount).sum()
    }

    fn drain(
        &mut self,
        order: impl Iterator<Item = usize>,
        is_it: impl Fn(&Item) -> bool,
        mut amount: u32,
    ) {
        for slot in order {
            if let Some(stack) = self.get(slot).filter(|stack| is_it(stack)).cloned() {
                let left = stack.amount.saturating_sub(amount);
                amount -= stack.amount - left;
                self.replace(slot, (left > 0).then_some(Item { amount: left, ..stack }));
            }
        }
    }

    fn get(&self, slot: usize) -> Option<&Item> {
        self.slots.binary_search(&slot).ok().map(|index| &self.stacks[index])
    }

    fn replace(&mut self, slot: usize, new: Option<Item>) -> Option<Item> {
        let index = self.slots.partition_point(|other| *other < slot);
        let old = index..index + usize::from(self.slots.get(index) == Some(&slot));
        self.slots.splice(old.clone(), new.as_ref().map(|_| slot));
        self.stacks.splice(old, new).next()
    }

    fn held_slot(&self) -> Option<usize> {
        match self.hand {
            Hand::FirstStack => self.slots.first().copied().filter(|slot| *slot != OFF_HAND),
            Hand::Slot(slot) => Some(slot),
            Hand::Empty | Hand::Lent(_) => None,
        }
    }

    fn free_slots(&self) -> Vec<usize> {
        (0..SLOTS).filter(|slot| self.get(*slot).is_none()).collect()
    }
}

fn as_reported(item: &Item) -> Item {
    let id = if NAMES.items.contains(&item.id) { &item.id } else { FOREIGN_BASE };
    Item { lore: item.lore.clone(), mark: item.mark.clone(), ..Item::plain(id, item.amount) }
}

fn stack_size(id: &str) -> u32 {
    NAMES.stack_sizes.get(id).copied().unwrap_or(64)
}

fn stacks_with(a: &Item, b: &Item) -> bool {
    a.id == b.id && *a == Item { amount: a.amount, ..b.clone() }
}

#[cfg(test)]
mod tests {
    use quarry_protocol::Mark;

    use super::*;

    fn coins(amount: u32) -> Item {
        Item { mark: Some(Mark::new("coin", "")), ..Item::plain("minecraft:sunflower", amount) }
    }

    fn amounts(inventory: &Inventory) -> Vec<u32> {
        inventory.stacks().iter().map(|stack| stack.amount).collect()
    }

    #[test]
    fn items_split_into_stacks_of_their_own_size() {
        let mut inventory = Inventory::default();
        assert!(inventory.add(&Item::plain("minecraft:ender_pearl", 20)));
        assert!(inventory.add(&Item::plain("minecraft:ender_pearl", 13)));
        assert_eq!(amounts(&inventory), [16, 16, 1]);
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

    #[test]
    fn a_marked_item_is_not_its_base_item() {
        let mut inventory = Inventory::default();
        inventory.add(&coins(3));
        inventory.add(&Item::plain("minecraft:sunflower", 2));
        assert_eq!((inventory.count("quarryruins:coin"), inventory.count("sunflower")), (3, 2));
        assert_eq!((inventory.pack().marked, inventory.pack().free_slots), (vec![coins(3)], 34));
    }

    #[test]
    fn spending_begins_with_the_held_stack_and_is_all_or_nothing() {
        let mut inventory = Inventory::default();
        inventory.add(&coins(70));
        inventory.hold(1);
        assert!(!inventory.spend(|item| item.mark.is_some(), 71));
        assert_eq!(amounts(&inventory), [64, 6]);
        assert!(inventory.spend(|item| item.mark.is_some(), 8));
        assert_eq!((amounts(&inventory), inventory.held()), (vec![62], None));
    }
}
