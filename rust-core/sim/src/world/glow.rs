//! The light that blocks give.

use super::block::listed;

const ALWAYS: [(&str, u32); 4] = [
    ("glowstone sea_lantern jack_o_lantern lantern shroomlight beacon lava fire *_froglight", 15),
    ("torch wall_torch end_rod", 14),
    ("soul_torch soul_wall_torch soul_lantern soul_fire crying_obsidian", 10),
    ("glow_lichen", 7),
];
/// Each with whether it is lit where its state does not say.
const WHEN_LIT: [(&str, u32, bool); 6] = [
    ("campfire", 15, true),
    ("redstone_lamp", 15, false),
    ("furnace smoker blast_furnace", 13, false),
    ("soul_campfire", 10, true),
    ("redstone_torch redstone_wall_torch", 7, true),
    ("candle *_candle", 3, false),
];

pub(super) fn of(name: &str, lit: Option<bool>) -> u32 {
    let lit = WHEN_LIT.into_iter().filter(|(_, _, by_default)| lit.unwrap_or(*by_default));
    let mut lamps = ALWAYS.into_iter().chain(lit.map(|(list, level, _)| (list, level)));
    lamps.find(|(list, _)| listed(list, name)).map_or(0, |(_, level)| level)
}
