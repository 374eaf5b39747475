//! The room that each mob needs.

use crate::names::short;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// It needs ground, and its head out of the water.
    Land,
    /// It needs ground, but does not drown.
    LandOrSeabed,
    LandOrWater,
    LandOrLava,
    Air,
    Water,
}

/// Each mob's hit box, rounded up to cells: how many it covers on each side of its own, and its
/// height. An unknown mob is taken to be the size of a player.
pub fn mob_size(mob: &str) -> (i32, i32) {
    match short(mob) {
        "allay" | "armadillo" | "axolotl" | "bat" | "bee" | "cat" | "cave_spider" | "chicken"
        | "cod" | "dolphin" | "endermite" | "fox" | "frog" | "glow_squid" | "guardian"
        | "nautilus" | "ocelot" | "parrot" | "phantom" | "pig" | "pufferfish" | "rabbit"
        | "salmon" | "shulker" | "silverfish" | "squid" | "tadpole" | "tropical_fish" | "vex"
        | "wolf" | "zombie_nautilus" => (0, 1),
        "creaking" | "enderman" | "warden" | "wither_skeleton" => (0, 3),
        "wither" => (0, 4),
        "spider" | "turtle" => (1, 1),
        "donkey" | "elder_guardian" | "hoglin" | "horse" | "mule" | "panda" | "polar_bear"
        | "skeleton_horse" | "sniffer" | "zoglin" | "zombie_horse" => (1, 2),
        "camel" | "camel_husk" | "iron_golem" | "magma_cube" | "ravager" | "slime" => (1, 3),
        "ghast" | "happy_ghast" => (2, 4),
        "giant" => (2, 12),
        "ender_dragon" => (8, 8),
        _ => (0, 2),
    }
}

pub fn mob_medium(mob: &str) -> Medium {
    match short(mob) {
        "bogged" | "husk" | "iron_golem" | "parched" | "skeleton" | "skeleton_horse" | "stray"
        | "wither_skeleton" | "zoglin" | "zombie" | "zombie_villager" | "zombified_piglin" => {
            Medium::LandOrSeabed
        }
        "axolotl" | "drowned" | "elder_guardian" | "frog" | "guardian" | "turtle" => {
            Medium::LandOrWater
        }
        "strider" => Medium::LandOrLava,
        "allay" | "bat" | "bee" | "blaze" | "ender_dragon" | "ghast" | "happy_ghast" | "parrot"
        | "phantom" | "vex" | "wither" => Medium::Air,
        "cod" | "dolphin" | "glow_squid" | "nautilus" | "pufferfish" | "salmon" | "squid"
        | "tadpole" | "tropical_fish" | "zombie_nautilus" => Medium::Water,
        _ => Medium::Land,
    }
}
