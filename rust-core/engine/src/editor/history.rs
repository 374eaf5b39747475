//! The steps that lead back to a draft's earlier texts, and forward again.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

const MOST_STEPS: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct History {
    back: VecDeque<Step>,
    forward: VecDeque<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Back,
    Forward,
}

/// Only what differs is kept, since all steps are stored again with each change.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Step {
    /// What was changed, for a message.
    subject: String,
    /// The bytes that stay at the text's start and end.
    kept: (usize, usize),
    between: String,
}

impl History {
    pub fn note(&mut self, subject: &str, old: &str, new: &str) {
        self.forward.clear();
        self.back.push_front(Step::of(subject, new, old));
        self.back.truncate(MOST_STEPS);
    }

    /// The text one step away, and that step's subject.
    pub fn go(&mut self, way: Way, text: &str) -> Option<(String, String)> {
        let (ahead, behind) = match way {
            Way::Back => (&mut self.back, &mut self.forward),
            Way::Forward => (&mut self.forward, &mut self.back),
        };
        let Step { subject, kept: (start, end), between } = ahead.pop_front()?;
        let other =
            [text.get(..start)?, &between, text.get(text.len().checked_sub(end)?..)?].concat();
        behind.push_front(Step::of(&subject, &other, text));
        Some((other, subject))
    }
}

impl Step {
    fn of(subject: &str, from: &str, to: &str) -> Self {
        let start = shared_bytes(from.chars(), to.chars());
        let end = shared_bytes(from[start..].chars().rev(), to[start..].chars().rev());
        let between = to[start..to.len() - end].to_owned();
        Self { subject: subject.to_owned(), kept: (start, end), between }
    }
}

fn shared_bytes(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}
