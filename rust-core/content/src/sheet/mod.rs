//! A blueprint's file, changed one entry at a time, with the rest left as its owner wrote it.
//!
//! A change is tried on the entry's own lines, then on its section's, and last on the whole file.
//! The first text that reads back as exactly the wanted values is taken, so no style of YAML can
//! cost a value, and only an unusual one costs a comment.

mod lines;
mod source;
mod write;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::lines::Block;
pub use self::source::{BlueprintSource, Problem, Review};
use crate::Yaml;
use crate::yaml::{Document, Lines};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Sheet {
    text: String,
    root: Yaml,
    lines: Lines,
}

/// A list of a blueprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Section {
    SpawnPoints,
    Stages,
    Chests,
    Cores,
    Mechanisms,
    SpawnCommands,
}

impl Section {
    pub const ALL: [Self; 6] = [
        Self::SpawnPoints,
        Self::Stages,
        Self::Chests,
        Self::Cores,
        Self::Mechanisms,
        Self::SpawnCommands,
    ];
}

impl Sheet {
    /// `None` if it is no YAML, or holds something other than keys.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let document = Document::parse("", bytes);
        let sheet = Self::of(&document);
        (!document.has_errors() && matches!(sheet.root, Yaml::Empty | Yaml::Map(_)))
            .then_some(sheet)
    }

    fn of(document: &Document) -> Self {
        let (root, lines) = document.plain();
        Self { text: document.source().to_owned(), root, lines }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> &Yaml {
        &self.root
    }

    pub fn entries(&self, section: Section) -> &[Yaml] {
        self.path(section).iter().fold(&self.root, |value, key| value.get(key)).items()
    }

    /// The entry that a line of the text, from 1, is part of.
    pub fn entry_at(&self, line: usize) -> Option<(Section, usize)> {
        Section::ALL.into_iter().find_map(|section| {
            let index = self.items(section)?.iter().rposition(|item| item.line <= line)?;
            (line <= self.block(section, index)?.lines.end).then_some((section, index))
        })
    }

    #[must_use]
    pub fn added(&self, section: Section, entry: &Yaml) -> Self {
        let count = self.entries(section).len();
        self.changed(section, count..count, Some(entry))
    }

    #[must_use]
    pub fn replaced(&self, section: Section, index: usize, entry: &Yaml) -> Self {
        self.changed(section, index..index + 1, Some(entry))
    }

    #[must_use]
    pub fn without(&self, section: Section, index: usize) -> Self {
        self.changed(section, index..index + 1, None)
    }

    fn changed(&self, section: Section, old: Range<usize>, new: Option<&Yaml>) -> Self {
        // As it will be read, which may differ in how an accent is stored.
        let new = new.map(|entry| Self::from(write::flow(entry)).root);
        let mut entries = self.entries(section).to_vec();
        entries.splice(old.clone(), new.clone());
        let path = self.path(section);
        let root = put(self.root.clone(), path, Yaml::list(entries));
        let texts = [self.with_entry(section, old, new.as_ref()), self.with_key(path[0], &root)];
        let mut sheets = texts.into_iter().flatten().filter_map(|it| Self::parse(it.as_bytes()));
        sheets.find(|sheet| sheet.root == root).unwrap_or_else(|| {
            Self::from(lines::heading(&self.text) + &write::fields(root.pairs(), 0))
        })
    }

    fn with_entry(
        &self,
        section: Section,
        old: Range<usize>,
        new: Option<&Yaml>,
    ) -> Option<String> {
        let Block { lines, indent } = self.block(section, old.end.checked_sub(1)?)?;
        let lines = if old.is_empty() { lines.end..lines.end } else { lines };
        let new = new.map(|entry| write::item(entry, indent)).unwrap_or_default();
        Some(lines::spliced(&self.text, lines, &new))
    }

    fn with_key(&self, key: &str, root: &Yaml) -> Option<String> {
        let index = root.index_of(key)?;
        let (key, value) = &root.pairs()[index];
        let Some(old) = self.lines.inner.get(index) else {
            let gap = if self.text.trim().is_empty() { "" } else { "\n\n" };
            return Some(format!("{}{gap}{}", self.text.trim_end(), write::field(key, value, 0)));
        };
        let Block { lines, indent } = Block::at(&self.text, old.line)?;
        Some(lines::spliced(&self.text, lines, &write::field(key, value, indent)))
    }

    fn block(&self, section: Section, index: usize) -> Option<Block> {
        Block::at(&self.text, self.items(section)?.get(index)?.line)
    }

    /// `None` unless the section is a list.
    fn items(&self, section: Section) -> Option<&[Lines]> {
        let (mut value, mut lines) = (&self.root, &self.lines);
        for key in self.path(section) {
            (value, lines) = (value.get(key), lines.inner.get(value.index_of(key)?)?);
        }
        matches!(value, Yaml::List(_)).then_some(&lines.inner)
    }

    fn path(&self, section: Section) -> &'static [&'static str] {
        match section {
            Section::SpawnPoints => &["spawn-points"],
            Section::Stages if self.root.index_of("objectives.stages").is_some() => {
                &["objectives.stages"]
            }
            Section::Stages => &["objectives", "stages"],
            Section::Chests => &["loot-chests"],
            Section::Cores => &["cores"],
            Section::Mechanisms => &["mechanisms"],
            Section::SpawnCommands => &["spawn-commands"],
        }
    }
}

fn put(holder: Yaml, path: &[&str], value: Yaml) -> Yaml {
    let Some((key, rest)) = path.split_first() else { return value };
    let inner = put(holder.get(key).clone(), rest, value);
    holder.holding(key, inner)
}

/// For a text that was a sheet's before.
impl From<String> for Sheet {
    fn from(text: String) -> Self {
        Self::of(&Document::parse("", text.as_bytes()))
    }
}

impl From<Sheet> for String {
    fn from(sheet: Sheet) -> Self {
        sheet.text
    }
}
