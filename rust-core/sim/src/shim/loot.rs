//! Rolling the game's loot tables, and filling real containers.

use quarry_protocol::{Event, Icon, Item, Place, Stamp, TaskId};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{Block, Direction, Server, names};

/// Under `minecraft:chests/`. One that ends in `/` stands for its folder.
const CHEST_TABLES: &str = "abandoned_mineshaft ancient_city ancient_city_ice_box bastion_bridge \
    bastion_hoglin_stable bastion_other bastion_treasure buried_treasure desert_pyramid \
    end_city_treasure igloo_chest jungle_temple jungle_temple_dispenser nether_bridge \
    pillager_outpost ruined_portal shipwreck_map shipwreck_supply shipwreck_treasure \
    simple_dungeon spawn_bonus_chest stronghold_corridor stronghold_crossing stronghold_library \
    underwater_ruin_big underwater_ruin_small woodland_mansion trial_chambers/ village/";
/// What each of them gives here.
const CHEST_ITEMS: [&str; 5] = ["rotten_flesh", "string", "gunpowder", "wheat", "coal"];

impl Server {
    pub(super) fn roll_table(&mut self, task: TaskId, table: &str, place: Place, seed: u64) {
        let added = self.plugins.tables.get(table).cloned();
        let items = added.or_else(|| is_chest_table(table).then(|| roll(seed)));
        let items = items.filter(|_| self.loaded_world(place.world).is_some());
        self.shim.send(Event::TableRolled { task, items });
    }

    pub(super) fn stock(&mut self, task: TaskId, place: Place, items: Vec<Icon>, stamp: Stamp) {
        let done = self.is_loaded(place.chunk()) && self.block(place).is_container();
        if done {
            let items = items.into_iter().map(|icon| icon.item);
            let mut items: Vec<_> = items.filter(|item| self.can_make(item)).collect();
            let free = slots(&self.block(place)).saturating_sub(self.contents(place).len());
            let left_over = items.split_off(free.min(items.len()));
            self.contents_mut(place).expect("the block is a container").extend(items);
            self.ground.extend(left_over.into_iter().map(|item| (Direction::Up.of(place), item)));
            self.set_stamp(place.chunk(), stamp);
        }
        self.shim.send(Event::Stocked { task, done });
    }
}

fn is_chest_table(table: &str) -> bool {
    table.strip_prefix("minecraft:chests/").is_some_and(|name| {
        CHEST_TABLES.split(' ').any(|it| it == name || it.ends_with('/') && name.starts_with(it))
    })
}

fn roll(seed: u64) -> Vec<Item> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let stacks = (0..rng.random_range(3..=6)).map(|_| {
        let item = CHEST_ITEMS[rng.random_range(0..CHEST_ITEMS.len())];
        Item::plain(names::key(item), rng.random_range(1..=8))
    });
    stacks.collect()
}

fn slots(container: &Block) -> usize {
    match names::short(container.name()) {
        "furnace" | "smoker" | "blast_furnace" => 3,
        "hopper" | "brewing_stand" => 5,
        "dispenser" | "dropper" | "crafter" => 9,
        _ => 27,
    }
}
