//! What block entities held before 1.13 that is now part of the block's state.

use super::names::COLOURS;
use super::table::{number_of, of_number};
use crate::BlockState;
use crate::nbt::{Compound, number, text};

const SKULLS: [(&str, &str); 6] = [
    ("skeleton", "skull"),
    ("wither_skeleton", "skull"),
    ("zombie", "head"),
    ("player", "head"),
    ("creeper", "head"),
    ("dragon", "head"),
];

/// The whole state, and whether the block entity has more to give. `None` if it adds nothing.
pub(super) fn state(block: &BlockState, data: &Compound) -> Option<(BlockState, bool)> {
    let renamed = |id: String| BlockState { name: format!("minecraft:{id}"), ..block.clone() };
    Some(match block.id() {
        "red_bed" => (renamed(format!("{}_bed", colour(number(data, "color")?)?)), false),
        // A banner counted its colours as dyes did, from black.
        id @ ("white_banner" | "white_wall_banner") => {
            let base = colour(15_i32.checked_sub(number(data, "Base")?)?)?;
            (renamed(id.replacen("white", base, 1)), true)
        }
        id @ ("skeleton_skull" | "skeleton_wall_skull") => {
            let kind = usize::try_from(number(data, "SkullType").unwrap_or(0)).ok()?;
            let (mob, word) = SKULLS.get(kind)?;
            let rotation = number(data, "Rot").unwrap_or(0) & 15;
            let skull = match id {
                "skeleton_skull" => renamed(format!("{mob}_{word}")).with("rotation", rotation),
                _ => renamed(format!("{mob}_wall_{word}")),
            };
            (skull, true)
        }
        "note_block" => {
            let note = number(data, "note").unwrap_or(0).clamp(0, 24);
            let is_powered = number(data, "powered").is_some_and(|powered| powered != 0);
            (block.clone().with("note", note).with("powered", is_powered), false)
        }
        id if id == "flower_pot" || id.starts_with("potted_") => {
            (potted(data).unwrap_or_else(|| block.clone()), false)
        }
        _ => return None,
    })
}

fn colour(number: i32) -> Option<&'static str> {
    let name = COLOURS.split(' ').nth(number.try_into().ok()?)?;
    Some(if name == "silver" { "light_gray" } else { name })
}

fn potted(data: &Compound) -> Option<BlockState> {
    let id = match text(data, "Item") {
        Some(name) => number_of(name.strip_prefix("minecraft:").unwrap_or(name))?,
        None => number(data, "Item")?.try_into().ok()?,
    };
    let plant = of_number(id, number(data, "Data").unwrap_or(0) as u8 & 15);
    // Saplings, ferns, dead bushes, flowers, mushrooms and cacti.
    let fits = matches!(id, 6 | 31 | 32 | 37..=40 | 81) && plant.id() != "short_grass";
    Some(BlockState::of(&if fits { format!("potted_{}", plant.id()) } else { "flower_pot".into() }))
}
