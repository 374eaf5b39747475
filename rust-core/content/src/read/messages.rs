//! `lang/<language>/*.yml`, laid key by key over the bundled English.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::diagnostic::quoted;
use crate::folder::Location;
use crate::text::{loose, placeholders};
use crate::yaml::{Document, Field};
use crate::{Diagnostic, Severity, bundled};

const ENGLISH: &str = "en_US";
const QINHRUINS_FILE_STEMS: [&str; 8] =
    ["commands", "core", "diag", "editor", "gui", "messages", "realm", "structure"];
/// Every key in a section carries a copy of its path.
const LONGEST_PATH_BYTES: usize = 200;

type Messages = BTreeMap<String, String>;

/// Every load needs them, and they are most of what a small folder's load would read. A test
/// checks that they have no problem.
static BUNDLED_ENGLISH: LazyLock<Messages> =
    LazyLock::new(|| bundled_messages(ENGLISH, &mut Vec::new()));
/// Their keys, by their loose spelling.
static KEYS: LazyLock<BTreeMap<String, &String>> =
    LazyLock::new(|| BUNDLED_ENGLISH.keys().map(|key| (loose(key), key)).collect());

/// A language that the plugin has, or that the owner has a folder for, or both.
pub(crate) struct Language {
    name: String,
    folder: Option<Location>,
}

pub(crate) fn messages(
    folder: &Location,
    language: Option<&Language>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Messages {
    let mut messages = BUNDLED_ENGLISH.clone();
    let lay_folder_over = |folder: &Location, messages: &mut Messages, found: &mut Vec<_>| {
        let mut files = folder.children(found);
        files.retain(|file| file.yaml_stem().is_some());
        // The installed files have every key, so a file that the owner adds must come after them.
        files.sort_by_key(|file| {
            bundled::file(&format!("lang/{ENGLISH}/{}", file.name())).is_none()
        });
        for file in files {
            found.extend(lay_over(&file, messages));
        }
    };
    if let Some(folder) = language_folder(folder, ENGLISH) {
        lay_folder_over(&folder, &mut messages, diagnostics);
    }
    if let Some(Language { name, folder }) = language {
        messages.extend(bundled_messages(name, diagnostics));
        folder.iter().for_each(|folder| lay_folder_over(folder, &mut messages, diagnostics));
    }
    messages
}

fn bundled_messages(language: &str, diagnostics: &mut Vec<Diagnostic>) -> Messages {
    let mut messages = Messages::new();
    let is_wanted = |path| language_of(path).is_some_and(|name| loose(name) == loose(language));
    for file in bundled::files().filter(|file| is_wanted(file.path)) {
        let document = Document::parse(file.path, file.bytes);
        let leaves = leaves(document.root(), &|_| false);
        messages.extend(leaves.iter().map(|leaf| (leaf.path.clone(), leaf.text())));
        diagnostics.extend(document.into_diagnostics());
    }
    messages
}

fn language_of(path: &str) -> Option<&str> {
    Some(path.strip_prefix("lang/")?.split_once('/')?.0)
}

/// What the `language` setting names, unless it is English, which is always read.
pub(super) fn find_language(folder: &Location, field: Field<'_>) -> Option<Language> {
    let name = field.word().filter(|name| loose(name) != loose(ENGLISH))?;
    let own = language_folder(folder, name);
    let bundled = || bundled::files().filter_map(|file| language_of(file.path));
    if own.is_none() && !bundled().any(|it| loose(it) == loose(name)) {
        let present = folder.child("lang").entries().unwrap_or_default();
        field
            .warn(format!("there is no language {}, so messages are in English", quoted(name)))
            .suggest(
                name,
                present.iter().map(Location::name).chain(bundled().map(|it| -> &str { it })),
            )
            .help("Copy lang/en_US to a folder of that name, and translate it");
        return None;
    }
    Some(Language { name: name.to_owned(), folder: own })
}

fn language_folder(folder: &Location, name: &str) -> Option<Location> {
    let present = folder.child("lang").entries().ok()?;
    present.into_iter().find(|entry| loose(entry.name()) == loose(name))
}

fn lay_over(file: &Location, messages: &mut Messages) -> Vec<Diagnostic> {
    let document = file.document();
    let (english, keys) = (&*BUNDLED_ENGLISH, &*KEYS);
    let leaves = leaves(document.root(), &|path| keys.contains_key(&loose(path)));
    let known = leaves.iter().filter(|leaf| keys.contains_key(&loose(&leaf.path))).count();
    if file.yaml_stem().is_some_and(|stem| QINHRUINS_FILE_STEMS.contains(&stem))
        && known * 2 < leaves.len()
    {
        let note = file.problem(Severity::Note, "these are QinhRuins' messages, and are not used");
        return vec![note.with_help("This plugin's keys are in the files of lang/en_US")];
    }
    for leaf in leaves.iter().filter(|leaf| !leaf.value.is_empty()) {
        let Some(&key) = keys.get(&loose(&leaf.path)) else {
            leaf.key
                .warn(format!("unknown message {}", quoted(&leaf.path)))
                .suggest(&leaf.path, english.keys().map(String::as_str));
            continue;
        };
        let errors = leaf.value.report().error_count();
        let text = leaf.text();
        let known = || placeholders(&english[key]);
        for name in placeholders(&text).filter(|&name| !known().any(|known| known == name)) {
            leaf.value
                .warn(format!("unknown placeholder {}", quoted(&format!("{{{name}}}"))))
                .suggest(name, known())
                .help("It is shown as it is written");
        }
        if leaf.value.report().error_count() == errors {
            messages.insert(key.clone(), text);
        }
    }
    document.into_diagnostics()
}

struct Leaf<'a> {
    /// Its keys from the top, with dots between.
    path: String,
    key: Field<'a>,
    value: Field<'a>,
}

impl Leaf<'_> {
    fn text(&self) -> String {
        self.value.lines().join("\n")
    }
}

/// A section for which `is_message` holds is a leaf too: YAML takes an unquoted `{ruin}` for one.
fn leaves<'a>(root: Field<'a>, is_message: &dyn Fn(&str) -> bool) -> Vec<Leaf<'a>> {
    let (mut found, mut sections) = (Vec::new(), vec![(String::new(), root)]);
    while let Some((prefix, section)) = sections.pop() {
        for (key, value) in section.section().into_iter().flat_map(Field::pairs) {
            let path = format!("{prefix}{}", key.word().unwrap_or_default());
            if value.is_section() && !is_message(&path) && path.len() < LONGEST_PATH_BYTES {
                sections.push((path + ".", value));
            } else {
                found.push(Leaf { path, key, value });
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn chinese_has_every_message_with_the_same_placeholders() {
        let shapes = |language| {
            let mut problems = Vec::new();
            let messages = bundled_messages(language, &mut problems);
            assert!(problems.is_empty(), "{problems:?}");
            let names = |text| placeholders(text).collect::<BTreeSet<_>>();
            messages.iter().map(|(key, text)| format!("{key} {:?}", names(text))).collect()
        };
        let (english, chinese): (BTreeSet<_>, BTreeSet<_>) = (shapes(ENGLISH), shapes("zh_CN"));
        assert_eq!(english.symmetric_difference(&chinese).collect::<Vec<_>>(), [""; 0]);
    }
}
