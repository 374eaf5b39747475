//! The words of one line, read from left to right.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use quarry_protocol::{BlockPos, plugin};

use super::grammar::suggestion;
use super::problem::cut;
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

/// The error is a message for the script's author.
pub(super) type Read<T> = Result<T, String>;

pub(super) struct Words<'a> {
    /// With no space at either end.
    rest: &'a str,
}

impl<'a> Words<'a> {
    /// Drops the comment. A `#` between quotes is text.
    pub fn new(line: &'a str) -> Self {
        let (mut quoted, mut escaped) = (false, false);
        let comment = line.char_indices().find(|&(_, character)| {
            quoted ^= character == '"' && !escaped;
            escaped = quoted && character == '\\' && !escaped;
            character == '#' && !quoted
        });
        Self { rest: line[..comment.map_or(line.len(), |(index, _)| index)].trim() }
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.rest.split_whitespace().next()
    }

    pub fn remaining(&self) -> usize {
        self.rest.split_whitespace().count()
    }

    pub fn word(&mut self, what: &str) -> Read<&'a str> {
        let word = self.peek().ok_or_else(|| format!("{what} is missing"))?;
        self.rest = self.rest[word.len()..].trim_start();
        Ok(word)
    }

    /// Takes the next word if it is this one.
    pub fn accept(&mut self, keyword: &str) -> bool {
        self.peek().is_some_and(|word| same(word, keyword)) && self.word(keyword).is_ok()
    }

    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Read<T> {
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
        let what = names.join(" or ");
        let word = self.word(&what)?;
        let chosen = choices.iter().find(|(name, _)| same(word, name));
        chosen.map(|(_, value)| *value).ok_or_else(|| format!("`{}` should be {what}", cut(word)))
    }

    pub fn keyword(&mut self, keyword: &str) -> Read<()> {
        self.choice(&[(keyword, ())])
    }

    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Read<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.word(what)?;
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let kind = if "0.5".parse::<T>().is_ok() { "number" } else { "whole number" };
            let (least, most) = range.into_inner();
            format!("{what} should be a {kind} from {least} to {most}, not `{}`", cut(word))
        })
    }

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

    /// Inside the quotes `\"` is a quote and `\\` a backslash. They end at the line's last quote.
    pub fn quoted(&mut self) -> Read<String> {
        let rest = self.rest("the text")?;
        let split = rest.strip_prefix('"').and_then(|rest| rest.rsplit_once('"'));
        let (inside, after) = split.ok_or("the text should stand between double quotes")?;
        self.rest = after.trim_start();
        let parts: Vec<_> = inside.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
        Ok(parts.join("\\"))
    }

    pub fn rest(&mut self, what: &str) -> Read<&'a str> {
        let rest = std::mem::take(&mut self.rest);
        if rest.is_empty() { Err(format!("{what} is missing")) } else { Ok(rest) }
    }

    pub fn end(&self) -> Read<()> {
        self.peek().map_or(Ok(()), |_| Err(format!("`{}` is left over", cut(self.rest))))
    }
}

fn same(word: &str, keyword: &str) -> bool {
    word.replace('_', "-").eq_ignore_ascii_case(keyword)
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

    #[test]
    fn a_hash_between_quotes_is_text() {
        let mut words = Words::new(r#" "ruin #1, \"old\" \\" # and "this" is not "#);
        assert_eq!(words.quoted().unwrap(), r#"ruin #1, "old" \"#);
    }
}
