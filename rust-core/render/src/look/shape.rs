//! The shapes of building blocks and plants. Each is written facing north, then turned.

use super::part::{Part, part, post};
use super::{Block, SIDES, furniture};

const STALK: u32 = 0x4c8430;
const FLOWERS: &str = "poppy dandelion orchid allium bluet tulip daisy cornflower valley rose \
    torchflower sunflower lilac peony eyeblossom rose_bush pitcher_plant";
const TUFTS: &str = "grass fern bush sapling roots sprouts seagrass wheat carrots potatoes \
    beetroots crop coral fan propagule bud cluster nether_wart melon_stem pumpkin_stem fire";
const STRANDS: &str = "kelp plant vines cane hanging_moss dripleaf_stem";

pub(super) fn parts(block: Block<'_>) -> Vec<Part> {
    building(block)
        .or_else(|| furniture::parts(block))
        .or_else(|| plant(block))
        .unwrap_or_else(|| vec![Part::CUBE])
}

fn building(block: Block<'_>) -> Option<Vec<Part>> {
    let facing = block.facing();
    let is_open = block.is("open", "true");
    Some(match block.last_word() {
        "slab" if block.is("type", "double") => vec![Part::CUBE],
        "slab" => vec![post(16, 0, 8).upside_down_if(block.is("type", "top"))],
        "stairs" => stairs(block),
        "fence" => joined(block, post(4, 0, 16), |_| {
            vec![part([7, 6, 0], [9, 9, 8]), part([7, 12, 0], [9, 15, 8])]
        }),
        "wall" => {
            let centre = if block.is("up", "false") { post(6, 0, 14) } else { post(8, 0, 16) };
            joined(block, centre, |side| {
                vec![part([5, 0, 0], [11, if side == "tall" { 16 } else { 14 }, 8])]
            })
        }
        "pane" => joined(block, post(2, 0, 16), |_| vec![part([7, 0, 0], [9, 16, 7])]),
        "bars" => joined(block, post(2, 0, 16), |_| {
            vec![part([7, 0, 2], [9, 16, 3]), part([7, 7, 0], [9, 9, 8])]
        }),
        "gate" => {
            let mut parts = vec![part([0, 5, 7], [2, 16, 9]), part([14, 5, 7], [16, 16, 9])];
            parts.extend((!is_open).then(|| part([2, 6, 7], [14, 15, 9])));
            parts.into_iter().map(|it| it.turned(facing)).collect()
        }
        "door" => {
            let swing = if block.is("hinge", "right") { 3 } else { 1 };
            vec![part([0, 0, 13], [16, 16, 16]).turned(facing + usize::from(is_open) * swing)]
        }
        "trapdoor" if is_open => vec![part([0, 0, 13], [16, 16, 16]).turned(facing)],
        "trapdoor" => vec![post(16, 0, 3).upside_down_if(block.is("half", "top"))],
        "ladder" => {
            let rails = [2, 12].map(|x| part([x, 0, 14], [x + 2, 16, 16]));
            let rungs = [1, 5, 9, 13].map(|y| part([1, y, 14], [15, y + 2, 15]));
            rails.into_iter().chain(rungs).map(|it| it.turned(facing)).collect()
        }
        "carpet" | "rail" | "repeater" | "comparator" => vec![post(16, 0, 1)],
        "plate" | "pad" | "frogspawn" => vec![post(14, 0, 1)],
        "wire" | "tripwire" | "petals" | "litter" | "wildflowers" => vec![post(8, 0, 1)],
        "snow" if block.name() == "snow" => {
            vec![post(16, 0, 2 * block.number("layers").unwrap_or(1).clamp(1, 8))]
        }
        "path" | "farmland" => vec![post(16, 0, 15)],
        _ => return None,
    })
}

fn stairs(block: Block<'_>) -> Vec<Part> {
    // The quarters of the step, clockwise from the north-west.
    let quarters: &[usize] = match block.get("shape") {
        Some("outer_left") => &[0],
        Some("outer_right") => &[1],
        Some("inner_left") => &[0, 1, 3],
        Some("inner_right") => &[0, 1, 2],
        _ => &[0, 1],
    };
    let step = quarters.iter().map(|it| part([0, 8, 0], [8, 16, 8]).turned(it + block.facing()));
    step.chain([post(16, 0, 8)]).map(|it| it.upside_down_if(block.is("half", "top"))).collect()
}

/// `arm` reaches north, and is given the value of its side's property.
fn joined(block: Block<'_>, centre: Part, arm: impl Fn(&str) -> Vec<Part>) -> Vec<Part> {
    let mut parts = vec![centre];
    for (turns, side) in SIDES.iter().enumerate() {
        if let Some(value) = block.get(side).filter(|value| !matches!(*value, "false" | "none")) {
            parts.extend(arm(value).into_iter().map(|it| it.turned(turns)));
        }
    }
    parts
}

fn plant(block: Block<'_>) -> Option<Vec<Part>> {
    let name = block.name();
    let is_in = |list: &str| {
        list.split(' ').any(|end| {
            name.strip_suffix(end).is_some_and(|start| start.is_empty() || start.ends_with('_'))
        })
    };
    let blade = |(x, z, height)| part([x, 0, z], [x + 2, height, z + 1]);
    Some(match name {
        "mangrove_roots" | "muddy_mangrove_roots" => return None,
        "vine" | "glow_lichen" | "sculk_vein" | "resin_clump" => creeper(block),
        "cactus" => vec![post(14, 0, 16)],
        "chorus_plant" => vec![post(10, 0, 16)],
        "bamboo" => vec![post(4, 0, 16)],
        "big_dripleaf" | "small_dripleaf" => vec![post(2, 0, 14), post(14, 14, 15)],
        "azalea" | "flowering_azalea" => vec![post(4, 0, 8), post(16, 8, 16)],
        "spore_blossom" => vec![post(10, 13, 16)],
        _ if is_in("mushroom fungus") => vec![post(2, 0, 4).painted(0xd0c8b8), post(6, 4, 7)],
        _ if is_in(FLOWERS) => vec![post(2, 0, 8).painted(STALK), post(4, 8, 12)],
        _ if is_in(STRANDS) => [(4, 9, 16), (8, 4, 16), (10, 11, 16)].map(blade).into(),
        _ if is_in(TUFTS) => {
            let extra = if block.is("half", "lower") { 4 } else { 0 };
            let blades = [(2, 6, 7), (6, 12, 9), (7, 7, 12), (9, 2, 8), (12, 9, 10)];
            let is_hanging = block.has("hanging") || block.is("facing", "down");
            blades
                .map(|(x, z, height)| blade((x, z, height + extra)).upside_down_if(is_hanging))
                .into()
        }
        _ => return None,
    })
}

/// Ragged strips on each face that it clings to.
fn creeper(block: Block<'_>) -> Vec<Part> {
    let strips =
        [part([1, 3, 0], [5, 16, 1]), part([6, 0, 0], [10, 14, 1]), part([12, 6, 0], [15, 16, 1])];
    let sides = (0..4).filter(|&turns| block.is(SIDES[turns], "true"));
    let mut parts: Vec<_> = sides.flat_map(|turns| strips.map(|it| it.turned(turns))).collect();
    parts.extend(block.is("up", "true").then(|| post(12, 15, 16)));
    parts.extend(block.is("down", "true").then(|| post(12, 0, 1)));
    if parts.is_empty() { strips.into() } else { parts }
}
