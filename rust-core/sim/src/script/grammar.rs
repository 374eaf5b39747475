//! How each step is written, for the messages about one that is not.

use super::problem::cut;
use super::steps::{FORMS, Reader};

const SETTINGS: [&str; 4] = ["content DIR", "seed N", "server paper|spigot", "terrain varied|flat"];

/// `step` is the first word of a line, or the first two of an expectation.
pub(super) fn usage(step: &str) -> Option<String> {
    let forms: Vec<_> =
        forms().filter(|it| name_of(it) == step).map(|it| format!("`{it}`")).collect();
    let counts = forms.iter().any(|form| form.contains("COUNT"));
    let note = if counts { ", where COUNT is `N`, `at-least N` or `at-most N`" } else { "" };
    (!forms.is_empty()).then(|| forms.join(" or ") + note)
}

/// `None` for a setting.
pub(super) fn reader(step: &str) -> Option<Reader> {
    FORMS.into_iter().flatten().find(|(form, _)| name_of(form) == step).map(|(_, read)| *read)
}

pub(super) fn unknown_step(step: &str) -> String {
    let names = forms().map(name_of).chain(["expect"]);
    format!("there is no step `{}`{}", cut(step), suggestion(step, names))
}

/// The end of a message: the nearest of `known`, or nothing where none is near.
pub(super) fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word = cut(word).to_lowercase();
    let scored = known.into_iter().map(|name| (strsim::damerau_levenshtein(&word, name), name));
    let nearest = scored.min().filter(|(distance, _)| *distance <= word.len().div_ceil(3).min(3));
    nearest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}

fn forms() -> impl Iterator<Item = &'static str> {
    SETTINGS.into_iter().chain(FORMS.into_iter().flatten().map(|(form, _)| *form))
}

fn name_of(form: &str) -> &str {
    let words = if form.starts_with("expect ") { 2 } else { 1 };
    form.match_indices(' ').nth(words - 1).map_or(form, |(end, _)| &form[..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_docs_list_every_step() {
        let docs = concat!(
            include_str!("../../../../docs/scenarios.md"),
            include_str!("../../../../docs/testing.md")
        )
        .replace("\\|", "|");
        for form in forms() {
            assert!(docs.contains(&format!("`{form}`")), "docs/scenarios.md lacks `{form}`");
        }
    }
}
