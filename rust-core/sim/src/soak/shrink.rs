//! Makes a failure short, and writes it as a script.

use std::io;

use super::checkers::{Checker, Finding, same_actions};
use super::game::{Played, Table};

/// Shrinking stops here, however long the script still is.
const MOST_REPLAYS: usize = 1500;

#[derive(Debug)]
pub struct Failure {
    pub finding: Finding,
    table: Table,
    steps: Vec<String>,
    digest: u64,
}

impl Failure {
    pub(super) fn of(table: Table, Played { steps, finding, digest, .. }: Played) -> Option<Self> {
        Some(Self { finding: finding?, table, steps, digest })
    }

    /// Plays the steps again, and fails if they give other actions.
    pub(super) fn unless_repeatable(table: Table, mut played: Played) -> io::Result<Option<Self>> {
        if played.finding.is_none() {
            played.finding =
                same_actions::check(played.digest, table.replay(&played.steps)?.digest).err();
        }
        Ok(Self::of(table, played))
    }

    pub const fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Leaves out ever smaller runs of steps, for as long as the same checker fails without them.
    pub fn shrink(&mut self) -> io::Result<()> {
        let (mut length, mut replays) = (self.steps.len().div_ceil(2), 0);
        while length > 0 {
            let before = self.steps.len();
            let mut end = before;
            while end > 0 && replays < MOST_REPLAYS {
                let start = end.saturating_sub(length);
                self.try_steps(&[&self.steps[..start], &self.steps[end..]].concat())?;
                (end, replays) = (start.min(self.steps.len()), replays + 1);
            }
            if length > 1 || self.steps.len() == before {
                length /= 2;
            }
        }
        Ok(())
    }

    /// `pack` is the folder that [`write_pack`](super::write_pack) has filled, seen from the script.
    pub fn script(&self, pack: &str) -> String {
        let mut lines =
            vec![format!("# {}", self.finding).replace('\n', " "), format!("content {pack}")];
        lines.extend(self.table.header());
        lines.extend_from_slice(&self.steps);
        if self.finding.checker == Checker::SameActions {
            lines.push(format!("expect actions {}", self.digest));
        }
        lines.join("\n") + "\n"
    }

    fn try_steps(&mut self, steps: &[String]) -> io::Result<()> {
        let (checker, played) = (self.finding.checker, self.table.replay(steps)?);
        let failure = match checker {
            Checker::SameActions => Self::unless_repeatable(self.table, played)?,
            _ => Self::of(self.table, played),
        };
        if let Some(failure) = failure.filter(|it| it.finding.checker == checker) {
            *self = failure;
        }
        Ok(())
    }
}
