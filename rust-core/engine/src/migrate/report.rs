//! What a run brought and what it did not: a few lines for chat, and all of it in a file.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::Mode;
use super::arrival::Arrival;
use super::transfer::Setting;
use crate::text::{self, Key};
use crate::{Disk, FileJob};

const FILE: &str = "reports/migrate.txt";
const EXAMPLES_IN_CHAT: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Report {
    ruins: usize,
    snapshots: usize,
    chests: usize,
    spins: usize,
    containers: usize,
    mechanisms: usize,
    pub discoveries: usize,
    pub files: usize,
    /// The ruins that other runs brought.
    pub earlier: usize,
    /// By the heading that they go under.
    notes: BTreeMap<Key, Vec<String>>,
}

impl Report {
    pub fn note(&mut self, heading: Key, subject: String) {
        self.notes.entry(heading).or_default().push(subject);
    }

    pub fn count(&mut self, arrival: &mut Arrival) {
        let takings = &arrival.takings;
        self.ruins += 1;
        self.snapshots += usize::from(arrival.has_snapshot);
        self.chests += takings.chests.len();
        self.spins += takings.spins.len();
        self.containers += takings.rolls.len() + takings.stocked.len();
        self.mechanisms += arrival.fired.len();
        arrival.notes.drain(..).for_each(|(heading, subject)| self.note(heading, subject));
    }

    /// Writes the file, and returns the lines for chat.
    pub fn publish(&self, disk: &dyn Disk, setting: &Setting, mode: Mode) -> Vec<String> {
        let mut chat = vec![self.summary(setting, mode)];
        let mut file = chat.clone();
        for (key, subjects) in &self.notes {
            let heading = setting.text(*key, &[("count", &subjects.len())]);
            let mut examples: Vec<_> =
                subjects.iter().take(EXAMPLES_IN_CHAT).map(|it| tidy(it)).collect();
            examples.extend((subjects.len() > EXAMPLES_IN_CHAT).then(|| "...".to_owned()));
            let values: [(&str, &dyn Display); 2] =
                [("heading", &heading), ("examples", &examples.join(", "))];
            chat.push(setting.text(Key::MigrateLine, &values));
            file.push(format!("\n{heading}"));
            file.extend(subjects.iter().map(|subject| format!("  {}", tidy(subject))));
        }
        let file = text::plain(&file.join("\n")) + "\n";
        chat.push(match disk.write(FILE, &FileJob::Replace(file.into_bytes())) {
            Ok(()) => setting.text(Key::MigrateReport, &[("file", &FILE)]),
            Err(cause) => setting.text(Key::MigrateNoReport, &[("file", &FILE), ("cause", &cause)]),
        });
        if mode == Mode::Dry && !self.is_empty() {
            chat.push(setting.text(Key::MigrateConfirm, &[]));
        }
        chat
    }

    const fn is_empty(&self) -> bool {
        self.ruins + self.discoveries + self.files == 0
    }

    fn summary(&self, setting: &Setting, mode: Mode) -> String {
        let key = match mode {
            _ if self.is_empty() => Key::MigrateNothing,
            Mode::Dry => Key::MigrateWouldBring,
            Mode::Real => Key::MigrateBrought,
        };
        let values: [(&str, &dyn Display); 9] = [
            ("ruins", &self.ruins),
            ("snapshots", &self.snapshots),
            ("discoveries", &self.discoveries),
            ("chests", &self.chests),
            ("spins", &self.spins),
            ("containers", &self.containers),
            ("mechanisms", &self.mechanisms),
            ("files", &self.files),
            ("earlier", &self.earlier),
        ];
        setting.text(key, &values)
    }
}

/// Text from the old files stays text, on one line.
fn tidy(subject: &str) -> String {
    text::plain(subject).chars().filter(|it| !it.is_control()).take(200).collect()
}
