//! Checks a file's keys against those that its kind has.

use std::collections::{BTreeMap, BTreeSet};

use super::Report;
use super::node::{Entry, Node, Span, Value};
use super::tree::report_repeated;
use crate::Severity;
use crate::diagnostic::{listed, quoted};

/// Rows of dotted section paths and the keys under each, both separated by spaces. A list's
/// entries have the list's own path, and `*` is any key.
pub(crate) type Keys = &'static [(&'static str, &'static str)];

/// What is under a key with no row of its own is its reader's to check.
pub(crate) struct Schema {
    pub read: Keys,
    /// QinhRuins keys that make no difference here.
    pub unused: Keys,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Use {
    Read,
    Unused,
}

/// By section path, then by key. A section has the best use of any key under it.
pub(crate) type Sections = BTreeMap<&'static str, BTreeMap<&'static str, Use>>;

struct Check<'a> {
    report: &'a Report,
    sections: Sections,
    idle: Vec<(String, Span)>,
}

impl Schema {
    /// Gives the tree with the schema's spelling of each key, and `a.b: 1` as `a: {b: 1}`.
    pub(super) fn check(&self, also_read: &[Keys], report: &Report, root: &Node) -> Node {
        let mut check = Check { report, sections: self.sections(also_read), idle: Vec::new() };
        let root = check.node("", root, Use::Read);
        check.note_idle();
        root
    }

    pub fn sections(&self, also_read: &[Keys]) -> Sections {
        let mut sections = Sections::new();
        let read = [&self.read].into_iter().chain(also_read).map(|rows| (*rows, Use::Read));
        for (rows, used) in read.chain([(self.unused, Use::Unused)]) {
            for (paths, keys) in rows {
                for path in paths.split(' ') {
                    keys.split_whitespace().for_each(|key| declare(&mut sections, path, key, used));
                }
            }
        }
        sections
    }
}

fn declare(sections: &mut Sections, path: &'static str, key: &'static str, used: Use) {
    sections.entry(path).or_default().entry(key).or_insert(used);
    if !path.is_empty() {
        let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
        declare(sections, parent, name, used);
    }
}

impl Check<'_> {
    fn node(&mut self, path: &str, node: &Node, used: Use) -> Node {
        let value = match &node.value {
            Value::List(items) if self.sections.contains_key(path) => {
                Value::List(items.iter().map(|item| self.node(path, item, used)).collect())
            }
            Value::Map(entries) if self.sections.contains_key(path) => {
                Value::Map(self.entries(path, entries, used).into())
            }
            other => other.clone(),
        };
        Node { value, ..node.clone() }
    }

    fn entries(&mut self, path: &str, entries: &[Entry], section_use: Use) -> Vec<Entry> {
        let (mut known, mut first_lines) = (Vec::new(), BTreeMap::new());
        for mut entry in self.unfolded(path, entries) {
            let Some((key, used)) = self.find(path, entry.name()) else {
                self.unknown(path, &entry);
                continue;
            };
            let inner = if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
            let is_set = !entry.value.is_empty() && entry.value.text() != Some("");
            if used != Use::Read && section_use == Use::Read && is_set {
                self.idle.push((inner.clone(), entry.key.span));
            }
            if key != "*" {
                if let Some(line) = first_lines.insert(key, entry.key.span.line) {
                    report_repeated(self.report, &entry.key, line);
                }
                entry.key.value = Value::Text(key.into());
            }
            entry.value = self.node(&inner, &entry.value, used);
            known.push(entry);
        }
        known
    }

    /// Bukkit reads a key with dots as a path, and owners write them so.
    fn unfolded(&self, path: &str, entries: &[Entry]) -> Vec<Entry> {
        let (mut plain, mut nested) = (Vec::new(), BTreeMap::<_, (Span, Vec<_>)>::new());
        let word = |text: &str, span| Node::new(span, Value::Text(text.into()));
        for entry in entries {
            let parts = entry.name().split_once('.');
            match parts.and_then(|(head, rest)| Some((self.find(path, head)?.0, rest))) {
                Some((head, rest)) if head != "*" => {
                    let inner =
                        Entry { key: word(rest, entry.key.span), value: entry.value.clone() };
                    nested.entry(head).or_insert((entry.key.span, Vec::new())).1.push(inner);
                }
                _ => plain.push(entry.clone()),
            }
        }
        for (head, (span, mut inner)) in nested {
            if let Some(index) = plain.iter().position(|entry| entry.name() == head)
                && let Value::Map(own) = plain[index].value.value.clone()
            {
                inner.splice(..0, own.iter().cloned());
                plain.remove(index);
            }
            let value = Node::new(span, Value::Map(inner.into()));
            plain.push(Entry { key: word(head, span), value });
        }
        plain
    }

    fn find(&self, path: &str, written: &str) -> Option<(&'static str, Use)> {
        let keys = self.sections.get(path)?;
        let spellings = [written, &spelled(written), "*"];
        spellings.iter().find_map(|key| keys.get_key_value(*key)).map(|(&key, &used)| (key, used))
    }

    fn unknown(&self, path: &str, entry: &Entry) {
        // A key that only holds something for aliases to use.
        if path.is_empty() && entry.value.is_aliased {
            return;
        }
        let (name, siblings) = (entry.name(), || self.sections[path].keys().copied());
        let place = |path: &str| match path {
            "" => "at the top level".to_owned(),
            _ => format!("under `{}`", path.replace(".*", ".<slot>")),
        };
        let spelling = spelled(name);
        let homes = self.sections.iter().filter(|(_, keys)| keys.contains_key(spelling.as_str()));
        // Wrong indentation puts a key one level too deep or too shallow, so the nearest is meant.
        let home = homes.map(|(home, _)| *home).min_by_key(|home| {
            (!home.starts_with(path) && !path.starts_with(home), home.len().abs_diff(path.len()))
        });
        let message = format!("unknown key {} {}", quoted(name), place(path));
        self.report
            .at(Severity::Warning, entry.key.span, &message)
            .help_with(|| name.contains(':').then(|| "Put a space after the colon".to_owned()))
            .help_with(|| Some(format!("It belongs {}: check the indentation", place(home?))))
            .suggest(name, siblings())
            .help_with(|| Some(format!("The keys here are {}", listed(siblings()))));
    }

    fn note_idle(&self) {
        let Some(&(_, first)) = self.idle.first() else { return };
        let paths: BTreeSet<_> = self.idle.iter().map(|(path, _)| path).collect();
        let message = format!("this version has no use for {}", listed(paths));
        self.report.at(Severity::Note, first, &message);
    }
}

fn spelled(key: &str) -> String {
    key.trim().to_lowercase().replace(['_', ' '], "-")
}
