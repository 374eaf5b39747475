//! A field's value as text, a number, a switch or a choice.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::node::Value;
use super::report::Reported;
use super::{Field, scalar};
use crate::diagnostic::{listed, quoted};
use crate::limits;
use crate::text::{colored, loose};

impl<'a> Field<'a> {
    /// Without the spaces around it, or the curly quotes that a word processor puts for plain ones.
    pub fn word(self) -> Option<&'a str> {
        self.raw().map(|text| text.trim().trim_matches(['“', '”', '‘', '’']))
    }

    /// For players to see, with `§` colour codes.
    pub fn text(self) -> Option<String> {
        let text = self.raw()?.trim_end_matches('\n');
        let Some(anchor) = &self.node.color_anchor else { return Some(colored(text)) };
        self.warn("YAML takes an unquoted `&` for an anchor; it was read as a colour code")
            .help("Put the text in quotes");
        Some(colored(format!("&{anchor} {text}").trim_end()))
    }

    /// A list of texts, or one text of several lines.
    pub fn lines(self) -> Vec<String> {
        let texts = self.items().into_iter().filter_map(Self::text);
        texts.flat_map(|text| text.split('\n').map(str::to_owned).collect::<Vec<_>>()).collect()
    }

    pub fn switch(self) -> Option<bool> {
        self.parsed(scalar::switch, || "`true` or `false`".to_owned())
    }

    pub fn whole<T>(self, allowed: RangeInclusive<T>) -> Option<T>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let parse = |text: &str| T::try_from(scalar::whole_number(text)?).ok();
        self.parsed(
            |text| parse(text).filter(|number| allowed.contains(number)),
            || format!("a whole number from {} to {}", allowed.start(), allowed.end()),
        )
    }

    pub fn number(self, allowed: RangeInclusive<f64>) -> Option<f64> {
        self.parsed(
            |text| scalar::number(text).filter(|number| allowed.contains(number)),
            || format!("a number from {} to {}", allowed.start(), allowed.end()),
        )
    }

    /// From 0 to 1, or a percentage.
    pub fn chance(self) -> Option<f64> {
        let parse = |text: &str| match text.strip_suffix('%') {
            Some(percent) => scalar::number(percent).map(|percent| percent / 100.0),
            None => scalar::number(text),
        };
        self.parsed(
            |text| parse(text).filter(|chance| (0.0..=1.0).contains(chance)),
            || "a chance from 0 to 1, like `0.25` or `25%`".to_owned(),
        )
    }

    /// The name and the weight in `{ <key>: name, weight: 3 }`. A bare name weighs 1.
    pub fn weighted(self, key: &str) -> Option<(Self, f64)> {
        if !self.is_section() {
            return Some((self, 1.0));
        }
        let weight = self.given("weight").and_then(|field| field.number(0.0..=1e9));
        Some((self.require(key)?, weight.unwrap_or(1.0)))
    }

    pub fn range(self, most: u32) -> Option<RangeInclusive<u32>> {
        self.parsed(
            |text| scalar::range(text).filter(|range| *range.end() <= most),
            || format!("a whole number from 0 to {most}, or a range like `1-3`"),
        )
    }

    pub fn duration(self) -> Option<Duration> {
        self.parsed(scalar::duration, || {
            format!(
                "a duration like `600`, `30s`, `5m`, `1h30m` or `2d`, up to {}d",
                limits::DURATION_DAYS
            )
        })
    }

    pub fn choice<T: Copy>(self, choices: &[(&'static str, T)]) -> Option<T> {
        let word = self.word()?;
        let bare = |name: &str| loose(name).replace('_', "");
        let found = choices.iter().find(|(name, _)| bare(name) == bare(word));
        if found.is_none() {
            let names = || choices.iter().map(|(name, _)| *name);
            self.wrong(word, &format!("one of {}", listed(names()))).suggest(word, names());
        }
        found.map(|&(_, choice)| choice)
    }

    fn parsed<T>(
        self,
        parse: impl FnOnce(&str) -> Option<T>,
        wanted: impl FnOnce() -> String,
    ) -> Option<T> {
        let word = self.word()?;
        let value = parse(word);
        if value.is_none() {
            let reported = self.wrong(word, &wanted());
            if word.contains(',') && word.starts_with(|c: char| c.is_ascii_digit()) {
                reported.help("Write decimals with a point, and thousands with no separator");
            }
        }
        value
    }

    fn wrong(self, word: &str, wanted: &str) -> Reported<'a> {
        let found = if word.is_empty() { "nothing".to_owned() } else { quoted(word) };
        self.error(format!("{} must be {wanted}, not {found}", self.label()))
    }

    fn raw(self) -> Option<&'a str> {
        let (found, help) = match &self.node.value {
            Value::Text(text) if text.chars().nth(limits::TEXT_CHARS).is_some() => {
                let limit = limits::TEXT_CHARS;
                self.error(format!("{} is longer than {limit} characters", self.label()));
                return None;
            }
            Value::Text(text) => return Some(text),
            Value::Empty => return Some(""),
            Value::List(_) => ("a list", "Give one value. Text that starts with `[` needs quotes"),
            Value::Map(_) => (
                "a section",
                "Check the indentation below it. Text with `: ` or `{` in it needs quotes",
            ),
        };
        self.error(format!("{} must be one value, not {found}", self.label())).help(help);
        None
    }
}
