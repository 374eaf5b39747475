//! What each key takes and means: from `data/keys.txt`, and for settings from `config.yml` itself.

use std::collections::BTreeMap;
use std::iter;

use crate::bundled;
use crate::yaml::scalar;

const TABLE: &str = include_str!("../../data/keys.txt");

#[derive(Clone)]
pub(super) enum Kind {
    Switch,
    Whole,
    Number,
    /// Also a duration, a range and a chance, which can be written as numbers or as words.
    Text,
    Choice(Vec<&'static str>),
    /// Its reader takes it in several shapes.
    Free,
}

#[derive(Clone, Default)]
pub(super) struct Note {
    /// `None` for what is only ever a section.
    pub kind: Option<Kind>,
    pub is_list: bool,
    pub about: Option<String>,
}

pub(super) struct Notes {
    /// By the kind of file and the end of a path.
    rows: BTreeMap<(&'static str, &'static str), Note>,
    /// By path.
    settings: BTreeMap<String, Note>,
}

impl Notes {
    pub fn read() -> Self {
        let (mut rows, mut files) = (BTreeMap::new(), "");
        for line in TABLE.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some(heading) = line.strip_prefix('[') {
                files = heading.trim_end_matches(']');
                continue;
            }
            let mut cells = line.splitn(3, '|').map(str::trim);
            let paths = cells.next().unwrap_or_default().split(' ');
            let note = row(cells.next().unwrap_or_default(), cells.next());
            for key in paths.flat_map(|path| files.split(' ').map(move |file| (file, path))) {
                rows.insert(key, note.clone());
            }
        }
        Self { rows, settings: settings() }
    }

    /// The row for the longest end of the path counts.
    pub fn of(&self, file: &str, path: &str) -> Note {
        let mut ends = iter::successors(Some(path), |path| Some(path.split_once('.')?.1));
        let row = ends.find_map(|end| self.rows.iter().find(|(key, _)| **key == (file, end)));
        let setting = self.settings.get(path).filter(|_| file == "config").cloned();
        match (row.map(|(_, note)| note.clone()), setting) {
            (Some(row), Some(setting)) => Note { about: row.about.or(setting.about), ..row },
            (row, setting) => row.or(setting).unwrap_or_default(),
        }
    }
}

fn row(takes: &'static str, about: Option<&str>) -> Note {
    let entry = takes.strip_prefix("list of ");
    let kind = match entry.unwrap_or(takes) {
        "section" => None,
        "switch" => Some(Kind::Switch),
        "whole" => Some(Kind::Whole),
        "number" => Some(Kind::Number),
        "text" => Some(Kind::Text),
        "free" => Some(Kind::Free),
        words => Some(Kind::Choice(words.split(", ").collect())),
    };
    Note { kind, is_list: entry.is_some(), about: about.map(str::to_owned) }
}

/// The bundled file is ours and regular, so its lines are enough. A setting takes what its
/// default looks like, and means what the comment above it says.
fn settings() -> BTreeMap<String, Note> {
    let (mut notes, mut path, mut comment) = (BTreeMap::new(), Vec::new(), Vec::new());
    for line in str::from_utf8(bundled::CONFIG.bytes).unwrap_or_default().lines() {
        let text = line.trim_start();
        if let Some(words) = text.strip_prefix('#') {
            comment.push(words.trim().to_owned());
            continue;
        }
        if let Some((key, value)) = text.split_once(':').filter(|(key, _)| !key.contains(' ')) {
            path.truncate((line.len() - text.len()) / 2);
            path.push(key);
            let value = value.trim();
            let is_list = value.starts_with('[');
            let kind = match value {
                "" => None,
                "true" | "false" => Some(Kind::Switch),
                _ if scalar::number(value).is_some() => Some(Kind::Number),
                _ => Some(Kind::Text),
            };
            comment.extend((kind.is_some() && !is_list).then(|| format!("Default: {value}")));
            let about = Some(comment.join(" ")).filter(|about| !about.is_empty());
            notes.insert(path.join("."), Note { kind, is_list, about });
        }
        comment.clear();
    }
    notes
}
