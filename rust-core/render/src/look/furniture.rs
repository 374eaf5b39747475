//! The shapes of lights, containers and ornaments.

use super::Block;
use super::part::{Part, part, post};

const IRON: u32 = 0x3c4250;
const WOOD: u32 = 0x6d5433;
const STONE: u32 = 0x707072;

pub(super) fn parts(block: Block<'_>) -> Option<Vec<Part>> {
    let parts = light(block).or_else(|| fitting(block)).or_else(|| ornament(block))?;
    Some(parts.into_iter().map(|it| it.turned(block.facing())).collect())
}

fn light(block: Block<'_>) -> Option<Vec<Part>> {
    Some(match block.last_word() {
        _ if block.name().starts_with("potted_") => {
            vec![post(6, 0, 6).painted(0x9a5a44), post(4, 6, 12)]
        }
        "torch" if block.has("wall") => {
            vec![part([7, 3, 13], [9, 11, 16]).painted(WOOD), part([6, 11, 12], [10, 15, 16])]
        }
        "torch" => vec![post(2, 0, 8).painted(WOOD), post(4, 8, 12)],
        "lantern" if !matches!(block.name(), "sea_lantern" | "jack_o_lantern") => {
            let mut parts = vec![post(6, 1, 8), post(4, 8, 10).painted(IRON)];
            let (bottom, top) = if block.is("hanging", "true") { (10, 16) } else { (0, 1) };
            parts.push(post(2, bottom, top).painted(IRON));
            parts
        }
        "campfire" => {
            let logs = [1, 11].map(|x| part([x, 0, 0], [x + 4, 4, 16]).painted(WOOD));
            let across = [1, 11].map(|z| part([0, 3, z], [16, 7, z + 4]).painted(WOOD));
            let flame = (!block.is("lit", "false")).then(|| post(6, 1, 14));
            logs.into_iter().chain(across).chain(flame).collect()
        }
        "candle" | "pickle" => {
            let count = block.number("candles").or(block.number("pickles")).unwrap_or(1);
            let sticks = [(7, 7, 7), (10, 6, 5), (5, 10, 4), (4, 5, 5)].into_iter();
            let sticks = sticks.take(count.max(1).into());
            sticks.map(|(x, z, top)| part([x, 0, z], [x + 2, top, z + 2])).collect()
        }
        _ => return None,
    })
}

fn fitting(block: Block<'_>) -> Option<Vec<Part>> {
    Some(match block.last_word() {
        "chest" => {
            let west = u8::from(!block.is("type", "right"));
            let east = 16 - u8::from(!block.is("type", "left"));
            vec![
                part([west, 0, 1], [east, 9, 15]),
                part([west, 9, 1], [east, 10, 15]).painted(0x3a2a18),
                part([west, 10, 1], [east, 14, 15]),
                part([7, 7, 0], [9, 12, 1]).painted(0xd8d8d8),
            ]
        }
        "bed" if block.is("part", "head") => {
            vec![post(16, 2, 9), part([1, 9, 1], [15, 10, 7]).painted(0xe9ecec)]
        }
        "bed" => vec![post(16, 2, 9)],
        "anvil" => vec![post(12, 0, 4), post(6, 4, 10), part([3, 10, 0], [13, 16, 16])],
        "cauldron" | "composter" => {
            let rim = if block.last_word() == "cauldron" { 0x44444a } else { 0x80592f };
            let sides = (0..4).map(|turns| part([0, 0, 0], [14, 16, 2]).turned(turns).painted(rim));
            let inside = match block.name() {
                "water_cauldron" => post(12, 0, 14).painted(0x3f76e4),
                "lava_cauldron" => post(12, 0, 14).painted(0xf2701a),
                _ => post(12, 0, 4),
            };
            sides.chain([inside]).collect()
        }
        "hopper" => vec![post(4, 0, 4), post(8, 4, 10), post(16, 10, 16)],
        "lectern" => vec![post(16, 0, 2), post(8, 2, 12), part([0, 12, 2], [16, 15, 15])],
        "stand" => vec![post(12, 0, 2).painted(STONE), post(2, 2, 14), post(8, 4, 8)],
        "grindstone" => {
            vec![part([4, 4, 2], [12, 16, 14]), part([2, 0, 6], [14, 11, 10]).painted(WOOD)]
        }
        "stonecutter" | "sensor" | "shrieker" | "detector" => vec![post(16, 0, 8)],
        "frame" => vec![post(16, 0, 13)],
        "table" if block.has("enchanting") => vec![post(16, 0, 12)],
        "bell" => vec![post(8, 4, 6), post(6, 6, 13), post(2, 13, 16).painted(IRON)],
        "button" | "lever" | "hook" => vec![match block.get("face") {
            Some("floor") => post(6, 0, 2),
            Some("ceiling") => post(6, 14, 16),
            _ => part([5, 6, 14], [11, 10, 16]),
        }],
        "scaffolding" => {
            let legs = (0..4).map(|turns| part([0, 0, 0], [2, 14, 2]).turned(turns));
            legs.chain([post(16, 14, 16)]).collect()
        }
        _ => return None,
    })
}

fn ornament(block: Block<'_>) -> Option<Vec<Part>> {
    let is_on_wall = block.has("wall");
    Some(match block.last_word() {
        "sign" if block.has("hanging") => vec![part([1, 0, 7], [15, 10, 9]), post(2, 10, 16)],
        "sign" if is_on_wall => vec![part([0, 4, 14], [16, 12, 16])],
        "sign" => vec![post(2, 0, 8), part([0, 8, 7], [16, 16, 9])],
        "banner" if is_on_wall => vec![part([1, 0, 14], [15, 15, 16])],
        "banner" => vec![post(2, 0, 16).painted(WOOD), part([1, 3, 6], [15, 16, 7])],
        "head" if block.has("piston") => vec![post(4, 6, 10), part([0, 0, 0], [16, 16, 4])],
        "skull" | "head" if is_on_wall => vec![part([4, 4, 8], [12, 12, 16])],
        "skull" | "head" | "core" | "conduit" | "cocoa" | "egg" => vec![post(8, 0, 8)],
        "pot" if block.has("decorated") => vec![post(14, 0, 13), post(6, 13, 15), post(8, 15, 16)],
        "pot" => vec![post(6, 0, 6)],
        "cake" => vec![post(14, 0, 8)],
        "chain" | "rod" => {
            let is_level = block.get("facing").is_some_and(|it| !matches!(it, "up" | "down"));
            let axis = match block.get("axis") {
                Some("x") => 0,
                Some("z") => 2,
                _ => 1 + usize::from(is_level),
            };
            vec![post(2, 0, 16).along(axis)]
        }
        "dripstone" => {
            let is_hanging = block.is("vertical_direction", "down");
            let spike = match block.get("thickness") {
                Some("tip") | None => [post(6, 0, 5), post(2, 5, 12)],
                _ => [post(8, 0, 8), post(6, 8, 16)],
            };
            spike.map(|it| it.upside_down_if(is_hanging)).into()
        }
        "cobweb" => {
            let threads =
                |at| [part([at, 1, 8], [at + 1, 15, 9]), part([8, at, 1], [9, at + 1, 15])];
            [3, 8, 12].into_iter().flat_map(threads).collect()
        }
        "portal" if block.has("nether") => {
            vec![part([0, 0, 6], [16, 16, 10]).turned(usize::from(block.is("axis", "z")))]
        }
        _ => return None,
    })
}
