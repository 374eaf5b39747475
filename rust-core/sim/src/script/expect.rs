//! Checking expectations, and saying what was found instead.

use std::collections::BTreeMap;
use std::fmt;

use quarry_protocol::AnchorState;

use super::Blame;
use super::stage::{Outcome, Stage};
use super::step::{Count, Expectation};
use crate::names::short;

/// How many lines or blocks a failure quotes.
const QUOTED: usize = 5;

impl Stage {
    pub fn check(&mut self, expectation: &Expectation) -> Outcome {
        self.mismatch(expectation).map_or(Ok(()), |(expected, found)| {
            Err((Blame::Run, format!("expected {expected}, found {found}")))
        })
    }

    /// The living mobs, by kind.
    pub fn census(&self) -> String {
        let mut counts = BTreeMap::<_, usize>::new();
        for mob in self.server.mobs() {
            *counts.entry(short(&mob.kind)).or_default() += 1;
        }
        let counts: Vec<_> = counts.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
        if counts.is_empty() {
            "no mob is alive".into()
        } else {
            format!("alive: {}", counts.join(", "))
        }
    }

    /// What was expected and what was found, where they differ.
    fn mismatch(&mut self, expectation: &Expectation) -> Option<(String, String)> {
        match expectation {
            Expectation::State { name, state } => {
                let found = self.server.anchor(self.anchors[name]).map(|anchor| anchor.state);
                let text = found.map_or("no such anchor", AnchorState::name);
                (found != Some(*state))
                    .then(|| (format!("{name} to be {}", state.name()), text.into()))
            }
            Expectation::Stage { name, stage } => {
                let found = self.server.anchor(self.anchors[name]).map(|anchor| anchor.stage);
                let text = found.map_or("no such anchor".into(), |stage| format!("stage {stage}"));
                (found != Some(*stage)).then(|| (format!("{name} at stage {stage}"), text))
            }
            Expectation::Mobs { mob, count } => {
                let mobs = self.server.mobs().iter();
                let found =
                    mobs.filter(|it| mob.as_ref().is_none_or(|kind| it.kind == *kind)).count();
                let expected = format!("{count} {}", mob.as_deref().map_or("mobs", short));
                (!count.admits(found)).then(|| (expected, format!("{found} ({})", self.census())))
            }
            Expectation::Anchors(count) => {
                let anchors = self.server.anchors().into_iter();
                let found =
                    anchors.filter(|it| it.state != AnchorState::Recycled && !it.under_work);
                let found = found.count();
                (!count.admits(found)).then(|| (format!("{count} anchors"), found.to_string()))
            }
            Expectation::Block(pos, block) => {
                let found = self.server.block(self.at(*pos));
                (!found.matches(block)).then(|| (format!("{block} at {pos}"), found.to_string()))
            }
            Expectation::Has { player, item, amount } => {
                let found = self.server.player(player).inventory().count(item);
                let expected = format!("{player} to have {amount} {}", short(item));
                (found != *amount).then(|| (expected, found.to_string()))
            }
            Expectation::Told { player, text } => {
                let told = self.server.told(player).any(|line| line.contains(text));
                (!told).then(|| (format!("{player} to be told \"{text}\""), self.last_told(player)))
            }
            Expectation::NotTold { player, text } => {
                let line = self.server.told(player).find(|line| line.contains(text))?;
                Some((format!("{player} not to be told \"{text}\""), format!("\"{line}\"")))
            }
            Expectation::TerrainUntouched => {
                let changed = self.server.changed_blocks();
                let first = changed.iter().take(QUOTED);
                let first: Vec<_> =
                    first.map(|(place, it)| format!("{it} at {}", place.pos)).collect();
                let found = format!("{} changed: {}", changed.len(), first.join(", "));
                (!changed.is_empty()).then(|| ("every block as generated".into(), found))
            }
        }
    }

    fn last_told(&self, player: &str) -> String {
        let lines: Vec<_> = self.server.told(player).map(|line| format!("\"{line}\"")).collect();
        match &lines[lines.len().saturating_sub(QUOTED)..] {
            [] => "that they were told nothing".into(),
            last => format!("other lines, ending with {}", last.join(", ")),
        }
    }
}

impl Count {
    const fn admits(self, found: usize) -> bool {
        match self {
            Self::Exactly(count) => found == count,
            Self::AtMost(count) => found <= count,
            Self::AtLeast(count) => found >= count,
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtMost(count) => write!(f, "at most {count}"),
            Self::AtLeast(count) => write!(f, "at least {count}"),
        }
    }
}
