//! The content thread's share: all the reading, a batch at a time.

use std::collections::{BTreeSet, VecDeque};
use std::fmt::Display;
use std::sync::Arc;

use quarry_content::Content;
use quarry_protocol::{Bounds, ChunkPos, PlayerId, Timestamp, WorldId};
use rustc_hash::FxHashMap;

use super::Mode;
use super::arrival::Arrival;
use super::content::Templates;
use super::old::{self, Old, OldRuin};
use super::receipt::Receipt;
use super::report::Report;
use crate::context::Context;
use crate::record::RecordsFetched;
use crate::text::{self, Key};
use crate::{Disk, Folder};

/// What one tick takes in, counted in rows of the database.
const ROWS_PER_BATCH: usize = 100;
/// Other work waits behind a batch on the content thread, and the store holds all of one in memory.
const CELLS_PER_BATCH: usize = 500_000;
/// Those that are left behind count too, so that progress shows.
const RUINS_PER_BATCH: usize = 500;

/// The server as it is when a job is sent off.
#[derive(Debug)]
pub(super) struct Setting {
    pub content: Arc<Content>,
    pub worlds: Vec<Ground>,
    pub now: Timestamp,
}

#[derive(Debug)]
pub(super) struct Ground {
    pub id: WorldId,
    pub name: String,
    pub min_y: i32,
    pub max_y: i32,
}

#[derive(Debug)]
pub(super) struct Transfer {
    pub mode: Mode,
    pub report: Report,
    templates: Templates,
    ruins: VecDeque<OldRuin>,
    total: usize,
    discoveries: VecDeque<(PlayerId, String)>,
    /// The boxes of this run's ruins, with their names. A dry run puts none among the anchors.
    boxes: FxHashMap<ChunkPos, Vec<(Bounds, String)>>,
    next_receipt: usize,
}

#[derive(Debug, Default)]
pub(super) struct Batch {
    pub arrivals: Vec<Arrival>,
    pub discoveries: Vec<(PlayerId, String)>,
}

#[derive(Debug)]
pub(super) enum Step {
    /// Nothing was done.
    Refused(String),
    /// With the content files that were copied.
    Opened(Box<Transfer>, BTreeSet<String>),
    Ready(Box<Transfer>, Batch),
    Over(Vec<String>),
}

impl Setting {
    pub fn of(cx: &Context) -> Self {
        let worlds = cx.server.worlds().iter();
        let worlds = worlds.map(|it| Ground {
            id: it.id,
            name: it.name.clone(),
            min_y: it.min_y,
            max_y: it.max_y,
        });
        Self { content: Arc::clone(&cx.content), worlds: worlds.collect(), now: cx.now }
    }

    pub fn text(&self, key: Key, values: &[(&str, &dyn Display)]) -> String {
        text::message(&self.content, key, values)
    }
}

impl Transfer {
    /// `in_use` are the templates that standing ruins depend on.
    pub fn open(
        disk: &dyn Disk,
        setting: &Setting,
        mode: Mode,
        (receipts, in_use): (&RecordsFetched, &BTreeSet<String>),
    ) -> Step {
        let unreadable =
            |cause: &dyn Display| setting.text(Key::MigrateUnreadable, &[("cause", cause)]);
        if !old::is_there(disk) {
            return Step::Refused(setting.text(Key::MigrateNotFound, &[]));
        }
        let mut report = Report::default();
        let (earlier, old) = match (receipts.read(), Old::read(disk, &mut report)) {
            (Ok(receipts), Ok(old)) => (Receipt::sum(receipts), old),
            (Err(cause), _) => return Step::Refused(unreadable(&cause)),
            (_, Err(cause)) => return Step::Refused(unreadable(&text::plain(&cause))),
        };
        if disk.has_jar(Folder::QinhRuins) {
            report.note(Key::MigrateNoteJar, "QinhRuins".to_owned());
        }
        if earlier.is_empty() {
            let unused =
                ["lang", "scripts"].into_iter().filter(|it| disk.exists(Folder::QinhRuins, it));
            unused.for_each(|name| report.note(Key::MigrateFilesUnused, name.to_owned()));
            report.note(Key::MigrateNoteItems, "keystone, guide".to_owned());
        }
        let (templates, files) =
            Templates::bring(disk, mode, (&earlier.files, in_use), &mut report);
        let (known, ruins): (VecDeque<_>, VecDeque<_>) =
            old.ruins.into_values().partition(|ruin| earlier.anchors.contains_key(&ruin.name));
        report.earlier = known.len();
        let discoveries = old.discoveries.into_iter();
        let discoveries = discoveries.filter(|(player, template)| {
            !earlier.discoveries.contains(&format!("{player}/{template}"))
        });
        let transfer = Self {
            mode,
            report,
            templates,
            total: ruins.len(),
            ruins,
            discoveries: discoveries.collect(),
            boxes: FxHashMap::default(),
            next_receipt: earlier.number,
        };
        Step::Opened(Box::new(transfer), files)
    }

    pub fn step(mut self: Box<Self>, disk: &dyn Disk, setting: &Setting) -> Step {
        let batch = if !self.ruins.is_empty() {
            Batch { arrivals: self.next_ruins(disk, setting), ..Batch::default() }
        } else if !self.discoveries.is_empty() {
            Batch { discoveries: self.next_discoveries(setting), ..Batch::default() }
        } else {
            return Step::Over(self.report.publish(disk, setting, self.mode));
        };
        Step::Ready(self, batch)
    }

    pub fn is_exhausted(&self) -> bool {
        self.ruins.is_empty() && self.discoveries.is_empty()
    }

    /// The ruins that have been looked at, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.ruins.len(), self.total)
    }

    pub const fn next_receipt(&mut self) -> usize {
        self.next_receipt += 1;
        self.next_receipt - 1
    }

    fn next_ruins(&mut self, disk: &dyn Disk, setting: &Setting) -> Vec<Arrival> {
        let (mut arrivals, mut rows, mut cells) = (Vec::new(), 0, 0);
        for _ in 0..RUINS_PER_BATCH {
            let has_room = rows < ROWS_PER_BATCH && cells < CELLS_PER_BATCH;
            let Some(ruin) = self.ruins.pop_front_if(|_| has_room) else { break };
            let snapshot = old::snapshot(disk, &ruin);
            let made = Arrival::new(ruin, snapshot, &self.templates, setting);
            match made.and_then(|arrival| self.reserve(arrival)) {
                Ok(mut arrival) => {
                    rows += 2 + arrival.parts.len() + arrival.containers.len();
                    rows += arrival.takings.weight();
                    cells += arrival.anchor.bounds.volume();
                    if self.mode == Mode::Dry {
                        arrival.parts.clear();
                    }
                    arrivals.push(arrival);
                }
                Err((reason, subject)) => self.report.note(reason, subject),
            }
        }
        arrivals
    }

    fn reserve(&mut self, arrival: Arrival) -> Result<Arrival, (Key, String)> {
        let Arrival { anchor, name, label, .. } = &arrival;
        let mut near = anchor.chunks().filter_map(|chunk| self.boxes.get(&chunk)).flatten();
        if let Some((_, other)) = near.find(|(it, _)| it.intersection(anchor.bounds).is_some()) {
            return Err((Key::MigrateLeftOverlap, format!("{label}: {other}")));
        }
        drop(near);
        for chunk in anchor.chunks() {
            self.boxes.entry(chunk).or_default().push((anchor.bounds, name.clone()));
        }
        Ok(arrival)
    }

    fn next_discoveries(&mut self, setting: &Setting) -> Vec<(PlayerId, String)> {
        let count = self.discoveries.len().min(ROWS_PER_BATCH / 2);
        let (known, unknown) = self
            .discoveries
            .drain(..count)
            .partition::<Vec<_>, _>(|(_, id)| self.templates.get(setting, id).is_some());
        for (player, template) in unknown {
            self.report.note(Key::MigrateLeftDiscovery, format!("{template}: {player}"));
        }
        known
    }
}
