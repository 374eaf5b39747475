//! A block's colour, by its name.

use std::sync::LazyLock;

use super::{Pattern, has_phrase};
use crate::rgb::Rgb;

const UNKNOWN: Rgb = Rgb::hex(0x96909a);
const CLAY: Rgb = Rgb::hex(0x7a4e3a);
const DYES: [(&str, u32); 16] = [
    ("white_", 0xe9ecec),
    ("orange_", 0xee7616),
    ("magenta_", 0xbd46b4),
    ("light_blue_", 0x3cb0da),
    ("yellow_", 0xf6c62a),
    ("lime_", 0x70b81c),
    ("pink_", 0xee8eac),
    ("gray_", 0x40464a),
    ("light_gray_", 0x8e8e88),
    ("cyan_", 0x168a92),
    ("purple_", 0x7a2aac),
    ("blue_", 0x363a9e),
    ("brown_", 0x724828),
    ("green_", 0x556e1c),
    ("red_", 0xa22824),
    ("black_", 0x18181c),
];

struct Row {
    colour: Rgb,
    pattern: Pattern,
    phrases: Vec<&'static str>,
}

static TABLE: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let lines = include_str!("../../data/colours.txt").lines();
    let row = |line: &'static str| {
        let mut words = line.split(' ');
        let colour = Rgb::hex(u32::from_str_radix(words.next()?, 16).ok()?);
        Some(Row { colour, pattern: Pattern::named(words.next()?)?, phrases: words.collect() })
    };
    let rows = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    rows.map(|line| row(line).expect("each row starts with a colour and a pattern")).collect()
});

/// Whether the block has a colour of its own or of its family. If not, it is drawn grey.
pub fn has_colour(name: &str) -> bool {
    find(name.split_once(':').map_or(name, |(_, name)| name)).is_some()
}

pub(super) fn of(name: &str) -> (Rgb, Pattern) {
    find(name).unwrap_or((UNKNOWN, Pattern::Plain))
}

fn find(name: &str) -> Option<(Rgb, Pattern)> {
    dyed(name).or_else(|| {
        let name = name.replace("bricks", "brick").replace("tiles", "tile");
        let matches = |phrase: &&str| match phrase.strip_prefix('=') {
            Some(whole) => name == whole,
            None => has_phrase(&name, phrase),
        };
        let row = TABLE.iter().find(|row| row.phrases.iter().any(matches))?;
        let is_trunk = ["log", "wood", "stem", "hyphae"].iter().any(|it| has_phrase(&name, it));
        let pattern =
            if is_trunk && row.pattern == Pattern::Plank { Pattern::Bark } else { row.pattern };
        Some((row.colour, pattern))
    })
}

fn dyed(name: &str) -> Option<(Rgb, Pattern)> {
    let (dye, thing) =
        DYES.iter().find_map(|&(dye, hex)| Some((Rgb::hex(hex), name.strip_prefix(dye)?)))?;
    match thing {
        "terracotta" => Some((dye.mix(CLAY, 0.45), Pattern::Plain)),
        "glazed_terracotta" => Some((dye, Pattern::Tile)),
        "wool" | "carpet" | "concrete_powder" => Some((dye, Pattern::Rough)),
        "stained_glass" | "stained_glass_pane" | "shulker_box" => Some((dye, Pattern::Framed)),
        "concrete" | "bed" | "banner" | "wall_banner" | "candle" => Some((dye, Pattern::Plain)),
        _ => None,
    }
}
