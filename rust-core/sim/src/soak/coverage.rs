//! Counts of what the games did, so that one in which nothing happens shows.

use std::collections::BTreeMap;

use quarry_protocol::{Action, Notice, Proposal};

use super::asset::Asset;
use super::seen::{Owner, Seen};

/// In the order in which they are shown.
const SUBJECTS: [(&str, &[&str]); 7] = [
    ("Games", &["steps", "ticks", "on Paper", "on Spigot", "played twice"]),
    (
        "Ruins",
        &[
            "builds",
            "growths",
            "stages",
            "clears",
            "realms won",
            "chunks restored",
            "edits",
            "blocks changed",
        ],
    ),
    (
        "Rewards",
        &[
            "chests",
            "spins",
            "containers",
            "mechanisms",
            "gifts",
            "charges",
            "payments",
            "payments in doubt",
            "guides spent",
        ],
    ),
    (
        "Creatures",
        &["of fights", "of mechanisms", "of sites", "of spawners", "companions", "deaths"],
    ),
    ("Sites", &["finds", "vaults"]),
    ("Admins", &["stagings", "editor saves", "selections saved", "uninstalls"]),
    (
        "Faults",
        &[
            "crashes",
            "restarts",
            "reloads",
            "panics",
            "full disks",
            "lone saves",
            "late worlds",
            "refused spawns",
        ],
    ),
];

/// These are counted as they are tried, by how their step begins.
const STEPS: [(&str, &str); 15] = [
    ("run zoe /qr stage confirm", "stagings"),
    ("run zoe /qr editor save", "editor saves"),
    ("run zoe /qr save", "selections saved"),
    ("run console /qr uninstall confirm", "uninstalls"),
    ("finish uninstall", "uninstalls"),
    ("crash", "crashes"),
    ("restart", "restarts"),
    ("reload-plugin", "restarts"),
    ("run console /qr reload", "reloads"),
    ("panic", "panics"),
    ("disk full", "full disks"),
    ("save ", "lone saves"),
    ("save-chunk", "lone saves"),
    ("unload", "late worlds"),
    ("spawns refused", "refused spawns"),
];

#[derive(Clone, Debug, Default)]
pub struct Coverage(BTreeMap<&'static str, u64>);

impl Coverage {
    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(what, count)| self.add(what, *count));
    }

    /// Each subject with its counts, those of 0 too.
    pub fn by_subject(&self) -> impl Iterator<Item = (&'static str, Vec<(&'static str, u64)>)> {
        let count = |what: &&'static str| (*what, self.0.get(what).copied().unwrap_or(0));
        SUBJECTS.into_iter().map(move |(subject, all)| (subject, all.iter().map(count).collect()))
    }

    pub(super) fn add(&mut self, what: &'static str, count: u64) {
        *self.0.entry(what).or_default() += count;
    }

    pub(super) fn count_step(&mut self, step: &str) {
        self.add("steps", 1);
        if let Some((_, what)) = STEPS.iter().find(|(start, _)| step.starts_with(start)) {
            self.add(what, 1);
        }
    }

    pub(super) fn count_action(&mut self, action: &Action) {
        let what = match action {
            Action::Propose { proposal: Proposal::Spawn { bounds, .. }, .. }
                if bounds.min.x > super::moves::WILD_FROM_X =>
            {
                "growths"
            }
            Action::Announce { notice: Notice::StageStarted { .. } } => "stages",
            Action::Take { .. } => "charges",
            Action::Pay { .. } => "payments",
            _ => return,
        };
        self.add(what, 1);
    }

    pub(super) fn count_seen(&mut self, seen: &Seen) {
        let what = match seen {
            Seen::Built(_) => "builds",
            Seen::Cleared(..) => "clears",
            Seen::Restoring(_) => "chunks restored",
            Seen::Edited(_) => "edits",
            Seen::Changed(..) => "blocks changed",
            Seen::Rolled(Asset::Chest, ..) => "chests",
            Seen::Rolled(Asset::Spin, ..) => "spins",
            Seen::Rolled(Asset::Barrel, ..) => "containers",
            Seen::Rolled(Asset::Lever, ..) => "mechanisms",
            Seen::Given => "gifts",
            Seen::GuideSpent(_) => "guides spent",
            Seen::Spawned(terms) => match terms.owner {
                Owner::Ruin | Owner::Realm => "of fights",
                Owner::Mechanism => "of mechanisms",
                Owner::Site | Owner::Curator => "of sites",
                Owner::Spawner => "of spawners",
                Owner::Companion => "companions",
            },
            Seen::Died(_) => "deaths",
            Seen::Brushed(_) => "finds",
            Seen::VaultEmptied(_) => "vaults",
            _ => return,
        };
        self.add(what, 1);
    }
}
