//! The rest of a line, and the parts that many steps share.

use std::fmt;
use std::ops::{Deref, DerefMut};

use super::cast::Cast;
use super::words::{Read, Words};
use crate::{CONSOLE, without_colours};

pub(super) const MAX_COUNT: u32 = 1_000_000;

pub(super) struct Phrase<'a> {
    pub words: Words<'a>,
    pub cast: &'a mut Cast,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Count {
    Exactly(usize),
    AtMost(usize),
    AtLeast(usize),
}

impl Phrase<'_> {
    /// A player who is online by this line.
    pub fn actor(&mut self) -> Read<String> {
        self.cast.online(self.words.word("the player")?)
    }

    /// Online or not.
    pub fn player(&mut self) -> Read<String> {
        self.cast.player(self.words.word("the player")?)
    }

    pub fn player_or_console(&mut self) -> Read<String> {
        if self.accept(CONSOLE) { Ok(CONSOLE.into()) } else { self.player() }
    }

    pub fn anchor(&mut self) -> Read<String> {
        self.cast.anchor(self.words.word("the ruin's name")?)
    }

    /// Between quotes, and not empty.
    pub fn text(&mut self) -> Read<String> {
        let text = without_colours(&self.quoted()?);
        if text.is_empty() { Err("the text is empty".into()) } else { Ok(text) }
    }

    pub fn either(&mut self, yes: &str, no: &str) -> Read<bool> {
        self.choice(&[(yes, true), (no, false)])
    }

    pub fn count(&mut self) -> Read<Count> {
        let kind = if self.accept("at-most") {
            Count::AtMost
        } else if self.accept("at-least") {
            Count::AtLeast
        } else {
            Count::Exactly
        };
        self.number("N", 0..=MAX_COUNT as usize).map(kind)
    }

    pub fn count_or_some(&mut self) -> Read<Count> {
        self.peek().map_or(Ok(Count::AtLeast(1)), |_| self.count())
    }

    pub fn n_or_one(&mut self) -> Read<u32> {
        self.peek().map_or(Ok(1), |_| self.number("N", 0..=MAX_COUNT))
    }
}

impl<'a> Deref for Phrase<'a> {
    type Target = Words<'a>;

    fn deref(&self) -> &Words<'a> {
        &self.words
    }
}

impl DerefMut for Phrase<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.words
    }
}

impl Count {
    pub const fn admits(self, found: usize) -> bool {
        match self {
            Self::Exactly(count) => found == count,
            Self::AtMost(count) => found <= count,
            Self::AtLeast(count) => found >= count,
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtMost(count) => write!(f, "at most {count}"),
            Self::AtLeast(count) => write!(f, "at least {count}"),
        }
    }
}
