//! The words of one line, read from left to right.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::problem::cut;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_between_quotes_is_text() {
        let mut words = Words::new(r#" "ruin #1, \"old\" \\" # and "this" is not "#);
        assert_eq!(words.quoted().unwrap(), r#"ruin #1, "old" \"#);
    }
}
