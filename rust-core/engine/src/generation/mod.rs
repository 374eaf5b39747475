//! The director, which makes ruins grow by themselves.
//!
//! An *attempt* takes one spot through a first look, a pick, a survey and a vetting, and ends in an
//! order to the builder or in a refusal that `/qr why` counts. It changes nothing on the way, and
//! loads no chunk unless an admin asked for it.

mod attempt;
mod batch;
mod commission;
mod draft;
mod pick;
mod plan;
mod queue;
mod sources;
mod spacing;
mod tally;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt::Display;

use quarry_content::Composed;
use quarry_protocol::{Action, AnchorId, Blocks, LogLevel, TaskId};

use self::attempt::Attempt;
pub(crate) use self::batch::{Batch, Hands};
pub(crate) use self::commission::{Commission, Commissions, Corner, Errand};
pub(crate) use self::pick::obstacle;
pub(crate) use self::plan::Plan;
pub(crate) use self::tally::{Counts, Tally};
use crate::anchor::Anchors;
use crate::build::Builder;
use crate::context::{Context, Delay};
use crate::permission;
use crate::terrain::Refusal;
use crate::text::{self, Key};

#[derive(Debug, Default)]
pub(crate) struct Director {
    /// Those that wait for a turn, for chunks to load or for a player to leave.
    waiting: VecDeque<Attempt>,
    /// By the answer that each waits for.
    running: BTreeMap<TaskId, Attempt>,
    /// Admins' requests. Only the first is worked on, one attempt at a time.
    batches: VecDeque<Batch>,
    next_live: Option<Delay>,
    /// The claim plugins that the log has complained about in this run.
    failed_hooks: BTreeSet<String>,
    pub tally: Tally,
}

/// What generation acts on.
#[derive(Debug)]
pub(crate) struct Site<'a> {
    pub cx: &'a mut Context,
    pub anchors: &'a mut Anchors,
    pub builder: &'a mut Builder,
}

/// What the host or a worker said to a question.
#[derive(Debug)]
pub(crate) enum Answer<'a> {
    Biomes(&'a [String]),
    Blocks(&'a Blocks),
    Composed(&'a Composed),
    Vetted(Option<Refusal>),
    Failed,
}

impl Director {
    pub fn tick(&mut self, site: &mut Site<'_>) {
        self.roll_near_players(site.cx);
        self.feed_batch(site.cx);
        self.start_ready(site);
    }

    pub fn under_way(&self) -> usize {
        self.waiting.len() + self.running.len()
    }

    pub fn anchor_grew(
        &mut self,
        cx: &mut Context,
        anchors: &Anchors,
        id: AnchorId,
        announce: bool,
    ) {
        let anchor = &anchors[id];
        self.tally.of(&anchor.template).grown += 1;
        let ruin =
            cx.content.template(&anchor.template).map_or(&*anchor.template, |it| &it.display);
        let (position, world) = (anchor.frame.centre(), cx.server.world_name(anchor.world));
        let values: [(&str, &dyn Display); 4] =
            [("ruin", &ruin), ("id", &id), ("position", &position), ("world", &world)];
        let (plain, line) = (
            text::plain(&cx.text(Key::GenerationGrew, &values)),
            cx.line(Key::GenerationGrew, &values),
        );
        if !line.is_empty() {
            cx.log(LogLevel::Info, plain);
            if announce && cx.content.config.generation.notify_admins {
                cx.act(Action::Broadcast { permission: permission::NOTIFY.to_owned(), text: line });
            }
        }
    }

    pub fn hook_failed(&mut self, cx: &mut Context, plugin: &str, reason: &str) {
        if self.failed_hooks.insert(plugin.to_owned()) {
            cx.warn(format!(
                "{plugin} did not say whether land is claimed ({reason}). No ruin grows, fades or \
                 re-arms where it does not answer."
            ));
        }
    }

    /// What was picked or counted under the old content says nothing about the new.
    pub fn content_changed(&mut self) {
        self.waiting.retain(|attempt| attempt.is_for_batch() || attempt.template.is_none());
        self.tally = Tally::default();
        self.next_live = None;
    }
}
