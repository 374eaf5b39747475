//! Finds what a misspelt word was meant to be.

use crate::diagnostic::quoted;
use crate::text::loose;

const LONGEST_WORD_BYTES: usize = 100;

/// The candidate nearest to `word`, if one is near enough to be what was meant. Of two
/// that are as near, the first.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > LONGEST_WORD_BYTES {
        return None;
    }
    let word = loose(word);
    let length = word.chars().count();
    let allowed_edits = if length < 3 { 0 } else { length.div_ceil(3) };
    let scored = candidates.into_iter().filter_map(|candidate| {
        let other = loose(candidate);
        let edits = strsim::osa_distance(&word, &other);
        let is_part =
            length.min(other.len()) >= 4 && (other.contains(&word) || word.contains(&other));
        (edits <= allowed_edits || is_part).then_some((edits, candidate))
    });
    scored.min_by_key(|&(edits, _)| edits).map(|(_, candidate)| candidate)
}

pub(crate) fn did_you_mean<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    closest(word, candidates).map(|meant| format!("Did you mean {}?", quoted(meant)))
}
