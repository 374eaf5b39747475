//! Which block entity a block holds. The server refuses data whose id is not its block's.

/// Blocks whose block entity has their own name.
const OWN_NAME: &str = "barrel beacon beehive bell blast_furnace brewing_stand \
    calibrated_sculk_sensor campfire chest chiseled_bookshelf command_block comparator conduit \
    copper_golem_statue crafter creaking_heart daylight_detector decorated_pot dispenser dropper \
    enchanting_table end_gateway end_portal ender_chest furnace hopper jigsaw jukebox lectern \
    potent_sulfur sculk_catalyst sculk_sensor sculk_shrieker shulker_box smoker structure_block \
    test_block test_instance_block trapped_chest trial_spawner vault";

/// How a block's name ends, and the id. The first that fits counts.
const BY_ENDING: [(&str, &str); 17] = [
    ("hanging_sign", "hanging_sign"),
    ("sign", "sign"),
    ("_banner", "banner"),
    ("_bed", "bed"),
    ("_skull", "skull"),
    ("_head", "skull"),
    ("_shulker_box", "shulker_box"),
    ("_shelf", "shelf"),
    ("_chest", "chest"),
    ("_campfire", "campfire"),
    ("_command_block", "command_block"),
    ("_copper_golem_statue", "copper_golem_statue"),
    ("spawner", "mob_spawner"),
    ("bee_nest", "beehive"),
    ("moving_piston", "piston"),
    ("suspicious_sand", "brushable_block"),
    ("suspicious_gravel", "brushable_block"),
];

/// Each id, and what it was before 1.11.
const OLD_IDS: [(&str, &str); 23] = [
    ("banner", "Banner"),
    ("beacon", "Beacon"),
    ("brewing_stand", "Cauldron"),
    ("chest", "Chest"),
    ("command_block", "Control"),
    ("comparator", "Comparator"),
    ("daylight_detector", "DLDetector"),
    ("dispenser", "Trap"),
    ("dropper", "Dropper"),
    ("enchanting_table", "EnchantTable"),
    ("end_gateway", "EndGateway"),
    ("end_portal", "Airportal"),
    ("ender_chest", "EnderChest"),
    ("flower_pot", "FlowerPot"),
    ("furnace", "Furnace"),
    ("hopper", "Hopper"),
    ("jukebox", "RecordPlayer"),
    ("mob_spawner", "MobSpawner"),
    ("noteblock", "Music"),
    ("piston", "Piston"),
    ("sign", "Sign"),
    ("skull", "Skull"),
    ("structure_block", "Structure"),
];

/// Without `minecraft:`, as are all ids here.
pub(super) fn of_block(block: &str) -> Option<&'static str> {
    let by_ending = || BY_ENDING.iter().find(|(end, _)| block.ends_with(end)).map(|&(_, id)| id);
    let own = OWN_NAME.split(' ').find(|&id| id == block);
    own.or_else(by_ending).filter(|_| block != "piston_head" && !block.contains(':'))
}

/// `None` for an id that Minecraft 26.2 and all before it lack.
pub(super) fn known(id: &str) -> Option<&'static str> {
    let ids = OWN_NAME.split(' ').chain(BY_ENDING.iter().map(|&(_, id)| id));
    ids.chain(OLD_IDS.iter().map(|&(id, _)| id)).find(|&known| known == id).or(from_old(id))
}

pub(super) fn from_old(id: &str) -> Option<&'static str> {
    OLD_IDS.iter().find(|&&(_, old)| old == id).map(|&(new, _)| new)
}

pub(super) fn to_old(id: &str) -> Option<&'static str> {
    OLD_IDS.iter().find(|&&(new, _)| new == id).map(|&(_, old)| old)
}
