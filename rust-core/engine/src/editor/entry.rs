//! The entries of a draft, by the names that commands call them.

use std::collections::BTreeSet;

use quarry_content::{Section, Sheet, SpawnPoint, Unlock, Yaml};
use quarry_protocol::BlockPos;

use super::desk::Desk;
use super::draft::{Draft, Lens};
use crate::context::Context;
use crate::text;

const KINDS: [(Section, &str); 5] = [
    (Section::SpawnPoints, "spawn"),
    (Section::Stages, "stage"),
    (Section::Chests, "chest"),
    (Section::Cores, "core"),
    (Section::Mechanisms, "mech"),
];

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// One word, which no other entry has.
    pub name: String,
    pub section: Section,
    /// In its section of the sheet. `None` for one that the editor cannot change.
    pub index: Option<usize>,
    pub yaml: Yaml,
}

impl Entry {
    /// The sheet with another value for it, or with none.
    pub fn rewritten(&self, sheet: &Sheet, new: Option<&Yaml>) -> Sheet {
        match (self.index, new) {
            (Some(index), Some(new)) => sheet.replaced(self.section, index, new),
            (Some(index), None) => sheet.without(self.section, index),
            (None, _) => sheet.clone(),
        }
    }
}

/// Those of the file. One with no `id` is called by its kind and a number.
pub(super) fn own(sheet: &Sheet) -> Vec<Entry> {
    let (mut entries, mut taken) = (Vec::new(), BTreeSet::new());
    for (section, kind) in KINDS {
        let mut nameless = 0;
        for (index, yaml) in sheet.entries(section).iter().enumerate() {
            let mut name = match yaml.word("id") {
                _ if section == Section::Stages => format!("{kind}{}", stage_number(yaml, index)),
                Some(id) => text::plain(id).replace(char::is_whitespace, "_"),
                None => {
                    nameless += 1;
                    format!("{kind}{nameless}")
                }
            };
            while !taken.insert(name.clone()) {
                name = format!("{kind}:{name}");
            }
            entries.push(Entry { name, section, index: Some(index), yaml: yaml.clone() });
        }
    }
    entries
}

pub(super) fn at(sheet: &Sheet, section: Section, index: usize) -> Option<Entry> {
    own(sheet).into_iter().find(|it| (it.section, it.index) == (section, Some(index)))
}

pub(super) fn stage_number(stage: &Yaml, index: usize) -> u32 {
    stage.number("stage").unwrap_or(index as u32 + 1)
}

/// What the ruin has from marker signs, a builder, rooms, variants or the boss gate. They are
/// shown, and never written to the file, where they would be there twice.
pub(super) fn fixed(cx: &Context, draft: &Draft, lens: Lens<'_>) -> Vec<Entry> {
    let Some(blueprint) = cx.template_of(lens.anchor).map(|it| &it.blueprint) else {
        return Vec::new();
    };
    let entry = |section, name: &str, pos: BlockPos, yaml: Yaml| {
        let yaml = yaml.at(pos - lens.origin);
        Entry { name: name.to_owned(), section, index: None, yaml }
    };
    let point = |it: &SpawnPoint| {
        let yaml = Yaml::map([("mob", text::vanilla(&it.mob))]);
        entry(
            Section::SpawnPoints,
            &it.id,
            it.pos,
            yaml.with("count", it.count).with("stage", it.stage),
        )
    };
    let points = blueprint.spawn_points.iter().map(|it| {
        let entry = point(it);
        Entry { yaml: entry.yaml.clone().with("id", &it.id), ..entry }
    });
    let chests = blueprint.chests.iter().map(|it| {
        let yaml = Yaml::map([("id", &it.id), ("loot-table", &it.table.id)]);
        let yaml = match it.unlock {
            Unlock::Stage(stage) => yaml.with("unlock-stage", stage),
            Unlock::Cleared => yaml,
        };
        entry(Section::Chests, &it.id, it.pos, yaml)
    });
    let cores = blueprint.cores.iter().map(|pos| entry(Section::Cores, "core", *pos, Yaml::Empty));
    let mut written = BTreeSet::new();
    for section in [Section::SpawnPoints, Section::Chests, Section::Cores] {
        let own = draft.base.entries(section).iter().chain(draft.sheet.entries(section));
        written.extend(own.map(|it| (section, it.position())));
    }
    let is_written = |it: &Entry| written.contains(&(it.section, it.yaml.position()));
    let brought = points.chain(chests).chain(cores).filter(|it| !is_written(it));
    brought.chain(blueprint.goal.boss().map(point)).collect()
}

/// Stored claims refer to ids, so none is used again that has any, or that the file had before.
pub(super) fn fresh_id(Desk { anchors, loot, draft, .. }: &Desk<'_>, section: Section) -> String {
    let kind = KINDS.iter().find(|(it, _)| *it == section).map_or("entry", |(_, kind)| kind);
    let entries = [own(&draft.base), own(&draft.sheet)].concat();
    let mut taken = loot.claimed_chests(|id| *anchors[id].template == draft.template);
    taken.extend(entries.into_iter().map(|it| it.name));
    let mut ids = (1..=taken.len() + 1).map(|number| format!("{kind}{number}"));
    ids.find(|id| !taken.contains(id)).unwrap_or_default()
}
