//! The keys of `structure` that choose blocks: the masks and `replace-blocks`.

use std::collections::{BTreeMap, BTreeSet};

use quarry_structure::BlockState;

use crate::TargetMask;
use crate::compose::Filter;
use crate::names::Names;
use crate::text::loose;
use crate::yaml::Field;

pub(super) fn target(section: Field<'_>, names: &Names<'_>) -> Option<TargetMask> {
    let mut mask = TargetMask::default();
    for (field, word) in words(section, "target-mask") {
        match word.strip_prefix('!') {
            Some(name) => mask.excluded.extend(names.blocks(field, name)),
            None if matches!(loose(word).as_str(), "replaceable" | "*") => mask.replaceable = true,
            None => mask.included.extend(names.blocks(field, word)),
        }
    }
    (mask != TargetMask::default()).then_some(mask)
}

/// `held` are the states in the template's structure file.
pub(super) fn source(section: Field<'_>, names: &Names<'_>, held: &[BlockState]) -> Filter {
    let (mut only, mut skipped) = (BTreeSet::new(), BTreeSet::new());
    for (field, word) in words(section, "source-skip") {
        skipped.extend(names.source_blocks(field, word, held));
    }
    for (field, word) in words(section, "source-mask") {
        match word.strip_prefix('!') {
            Some(name) => skipped.extend(names.source_blocks(field, name, held)),
            None => only.extend(names.source_blocks(field, word, held)),
        }
    }
    let mut replaced = BTreeMap::new();
    let sections = section.list("replace-blocks").into_iter().filter_map(Field::section);
    for (key, value) in sections.flat_map(Field::pairs) {
        if value.is_empty() {
            key.error("this block has no replacement").help("Name one, or use `source-skip`");
            continue;
        }
        let from = key.word().map(|word| names.source_blocks(key, word, held)).unwrap_or_default();
        let Some(to) = names.state(value) else { continue };
        for name in from {
            if replaced.insert(name, to.clone()).is_some() {
                key.error("this block is replaced twice");
            }
        }
    }
    Filter { only, skipped, replaced }
}

fn words<'a>(section: Field<'a>, key: &str) -> impl Iterator<Item = (Field<'a>, &'a str)> {
    let texts = section.list(key).into_iter().filter_map(|field| Some((field, field.word()?)));
    let words = texts.flat_map(|(field, text)| text.split(',').map(move |it| (field, it.trim())));
    words.filter(|(_, word)| !word.is_empty())
}
