//! A file's values with no schema and no positions, for code that changes them and writes them.

use std::time::Duration;

use quarry_protocol::BlockPos;
use serde::{Deserialize, Serialize};

use super::node::{Node, Value};
use super::{Document, scalar};

const AXES: [&str; 3] = ["x", "y", "z"];
const FARTHEST: i64 = 30_000_000;

/// Aliases and merges are written out. Keys keep their spelling, and are found by any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Yaml {
    #[default]
    Empty,
    Text(String),
    /// Never empty, and no item is.
    List(Vec<Yaml>),
    /// Never empty.
    Map(Vec<(String, Yaml)>),
}

/// The line of a key or a list's item, from 1, and those of what it holds, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lines {
    pub line: usize,
    pub inner: Vec<Lines>,
}

impl Document {
    /// With `\n` for each line's end, whatever the file has.
    pub fn source(&self) -> &str {
        self.report.text()
    }

    pub fn plain(&self) -> (Yaml, Lines) {
        plain(&self.root, 0)
    }
}

fn plain(node: &Node, line: usize) -> (Yaml, Lines) {
    let (value, inner) = match (&node.value, &node.color_anchor) {
        (_, Some(anchor)) => {
            let text = format!("&{anchor} {}", node.text().unwrap_or_default());
            (Yaml::text(text.trim_end()), Vec::new())
        }
        _ if node.is_empty() => Default::default(),
        (Value::List(items), _) => {
            let items = items.iter().map(|item| plain(item, item.span.line));
            let (items, inner) = items.filter(|(item, _)| *item != Yaml::Empty).unzip();
            (Yaml::list(items), inner)
        }
        (Value::Map(entries), _) => {
            let pairs = entries.iter().map(|entry| {
                let (value, lines) = plain(&entry.value, entry.key.span.line);
                ((entry.name().to_owned(), value), lines)
            });
            let (pairs, inner) = pairs.unzip();
            (Yaml::Map(pairs), inner)
        }
        _ => (Yaml::text(node.text().unwrap_or_default()), Vec::new()),
    };
    (value, Lines { line, inner })
}

impl Yaml {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn list(items: Vec<Self>) -> Self {
        if items.is_empty() { Self::Empty } else { Self::List(items) }
    }

    pub fn map<'a>(pairs: impl IntoIterator<Item = (&'a str, impl ToString)>) -> Self {
        pairs.into_iter().fold(Self::Empty, |map, (key, value)| map.with(key, value))
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_duration(&self) -> Option<Duration> {
        scalar::duration(self.as_text()?)
    }

    /// A single value is a list of one.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Empty => &[],
            Self::List(items) => items,
            one => std::slice::from_ref(one),
        }
    }

    pub fn pairs(&self) -> &[(String, Self)] {
        match self {
            Self::Map(pairs) => pairs,
            _ => &[],
        }
    }

    pub(crate) fn index_of(&self, key: &str) -> Option<usize> {
        let spelled = |c: char| if matches!(c, '_' | ' ') { '-' } else { c.to_ascii_lowercase() };
        let is_it =
            |written: &str| written.trim().chars().map(spelled).eq(key.chars().map(spelled));
        self.pairs().iter().position(|(written, _)| is_it(written))
    }

    /// [`Self::Empty`] if the key is absent.
    pub fn get(&self, key: &str) -> &Self {
        static EMPTY: Yaml = Yaml::Empty;
        self.index_of(key).map_or(&EMPTY, |index| &self.pairs()[index].1)
    }

    pub fn word(&self, key: &str) -> Option<&str> {
        self.get(key).as_text().map(str::trim).filter(|word| !word.is_empty())
    }

    pub fn number<T: TryFrom<i64>>(&self, key: &str) -> Option<T> {
        T::try_from(scalar::whole_number(self.word(key)?)?).ok()
    }

    pub fn switch(&self, key: &str) -> Option<bool> {
        scalar::switch(self.word(key)?)
    }

    /// From `pos`, or from its own `x`, `y` and `z`.
    pub fn position(&self) -> Option<BlockPos> {
        let holder = if self.get("pos").pairs().is_empty() { self } else { self.get("pos") };
        let is_near = |it: &i64| (-FARTHEST..=FARTHEST).contains(it);
        let [x, y, z] = AXES.map(|axis| holder.number(axis).filter(is_near).map(|it| it as i32));
        Some(BlockPos::new(x?, y?, z?))
    }

    /// A key that is there keeps its place and its spelling.
    #[must_use]
    pub fn holding(self, key: &str, value: Self) -> Self {
        let index = self.index_of(key);
        let mut pairs = if let Self::Map(pairs) = self { pairs } else { Vec::new() };
        match index {
            Some(index) => pairs[index].1 = value,
            None => pairs.push((key.to_owned(), value)),
        }
        Self::Map(pairs)
    }

    #[must_use]
    pub fn with(self, key: &str, value: impl ToString) -> Self {
        self.holding(key, Self::text(value))
    }

    #[must_use]
    pub fn at(self, pos: BlockPos) -> Self {
        self.with("x", pos.x).with("y", pos.y).with("z", pos.z)
    }

    #[must_use]
    pub fn lacking(self, key: &str) -> Self {
        match (self.index_of(key), self) {
            (Some(_), Self::Map(pairs)) if pairs.len() == 1 => Self::Empty,
            (Some(index), Self::Map(mut pairs)) => {
                pairs.remove(index);
                Self::Map(pairs)
            }
            (_, same) => same,
        }
    }
}
