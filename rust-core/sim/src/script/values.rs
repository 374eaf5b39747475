//! The game's values as a script writes them: positions, mobs, items, blocks and durations.

use std::collections::BTreeSet;
use std::time::Duration;

use quarry_protocol::{BlockPos, plugin};

use super::grammar::suggestion;
use super::problem::cut;
use super::words::{Read, Words};
use crate::names::{self, NAMES};
use crate::{Block, TICK};

/// The world border.
pub(super) const MAX_XZ: i32 = 30_000_000;
const MAX_Y: i32 = 20_000;
const LONGEST_WAIT: Duration = Duration::from_hours(24 * 36_500);

/// So that `expect has` cannot pass on a misspelt name. A keystone's tier and a guide's template
/// may follow an underscore.
const OUR_ITEMS: [&str; 11] = [
    "relic_coin",
    "ruin_key",
    "ancient_tablet",
    "sigil_fragment",
    "ruin_map",
    "astrolabe",
    "ward_charm",
    "descent_charge",
    "editor_wand",
    "keystone",
    "guide",
];

impl Words<'_> {
    pub fn position(&mut self) -> Read<BlockPos> {
        let x = self.number("X", -MAX_XZ..=MAX_XZ)?;
        let y = self.number("Y", -MAX_Y..=MAX_Y)?;
        Ok(BlockPos::new(x, y, self.number("Z", -MAX_XZ..=MAX_XZ)?))
    }

    pub fn corner(&mut self) -> Read<(i32, i32)> {
        Ok((self.number("X", -MAX_XZ..=MAX_XZ)?, self.number("Z", -MAX_XZ..=MAX_XZ)?))
    }

    /// An entity type, `player` for an NPC of Citizens, or a mob of MythicMobs.
    pub fn mob(&mut self) -> Read<String> {
        let word = self.word("the mob")?;
        let key = names::key(word);
        match word.get(..3).filter(|start| start.eq_ignore_ascii_case("mm-")) {
            Some(_) => Ok(names::key(&format!("{}:{}", plugin::MYTHIC_MOBS, &word[3..]))),
            None if key.starts_with("mythicmobs:") || key == "minecraft:player" => Ok(key),
            None => known("mob", word, &NAMES.mobs),
        }
    }

    /// One to look for, of which only the kind can be seen.
    pub fn item(&mut self) -> Read<String> {
        let item = self.new_item()?;
        if item.starts_with("quarryruins:keystone_") {
            return Err("only `give` takes a tier; write `quarryruins:keystone`".into());
        }
        Ok(item)
    }

    /// The game's, the plugin's or another plugin's.
    pub fn new_item(&mut self) -> Read<String> {
        let word = self.word("the item")?;
        let key = names::key(word);
        match key.split_once(':') {
            Some(("minecraft", _)) => known("item", word, &NAMES.items),
            Some(("quarryruins", kind)) if !is_our_kind(kind) => {
                let hint = suggestion(kind, OUR_ITEMS);
                Err(format!("the plugin has no item `{}`{hint}", cut(kind)))
            }
            _ => Ok(key),
        }
    }

    pub fn known(&mut self, kind: &str, keys: &BTreeSet<String>) -> Read<String> {
        known(kind, self.word(&format!("the {kind}"))?, keys)
    }

    /// The rest of the line, since its properties may have spaces between them.
    pub fn block(&mut self) -> Read<Block> {
        let text = self.rest("the block")?;
        let block = Block::parse(text).ok_or_else(|| {
            format!("`{}` is not a block, such as `chest[facing=north]`", cut(text))
        })?;
        known("block", names::short(block.name()), &NAMES.blocks).map(|_| block)
    }

    /// The rest of the line: `600`, `30s`, `1h30m`, `2d` or `40 ticks`.
    pub fn duration(&mut self) -> Read<Duration> {
        let text = self.rest("the duration")?;
        let duration = duration(&text.to_lowercase()).ok_or_else(|| {
            format!("`{}` is not a duration, such as `30s`, `1h30m` or `2d`", cut(text))
        })?;
        if duration <= LONGEST_WAIT {
            Ok(duration)
        } else {
            Err("the longest wait is 36500d".into())
        }
    }
}

fn is_our_kind(kind: &str) -> bool {
    OUR_ITEMS.contains(&kind) || kind.starts_with("keystone_") || kind.starts_with("guide_")
}

fn known(kind: &str, word: &str, keys: &BTreeSet<String>) -> Read<String> {
    let key = names::key(word);
    if keys.contains(&key) {
        return Ok(key);
    }
    let hint = suggestion(names::short(&key), keys.iter().map(|key| names::short(key)));
    Err(format!("there is no {kind} `{}`{hint}", cut(word)))
}

fn duration(mut text: &str) -> Option<Duration> {
    if let Ok(seconds) = text.parse() {
        return Some(Duration::from_secs(seconds));
    }
    let mut total = Duration::ZERO;
    while !text.is_empty() {
        let (number, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit())?);
        let (unit, rest) =
            rest.split_at(rest.find(|it: char| it.is_ascii_digit()).unwrap_or(rest.len()));
        let unit = match unit.trim() {
            "tick" | "ticks" => TICK,
            "s" => Duration::from_secs(1),
            "m" => Duration::from_mins(1),
            "h" => Duration::from_hours(1),
            "d" => Duration::from_hours(24),
            _ => return None,
        };
        total = total.saturating_add(unit.saturating_mul(number.parse().ok()?));
        text = rest;
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_add_up() {
        let cases = [("600", 600_000), ("1H30m", 5_400_000), ("1m 5s", 65_000), ("3 Ticks", 150)];
        for (text, millis) in cases {
            assert_eq!(Words::new(text).duration(), Ok(Duration::from_millis(millis)), "{text}");
        }
        for text in ["", "soon", "-5s", "5x", "1m30", "s", "1.5s", "40000d", "99999999999999d"] {
            assert!(Words::new(text).duration().is_err(), "{text}");
        }
    }
}
