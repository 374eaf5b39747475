//! The root, which holds the features and routes between them.

mod events;
mod facts;
mod queries;

use std::collections::BTreeMap;
use std::sync::Arc;

use quarry_protocol::{Action, Setup, Startup, TaskId, Timestamp};

use crate::adoption::{Adoption, Fading};
use crate::anchor::Anchors;
use crate::build::{Builder, Rescue};
use crate::context::Context;
use crate::creature::Ledger;
use crate::fight::{Arena, Fights};
use crate::generation::{Answer, Commissions, Director, Site};
use crate::grant::Grants;
use crate::loot::Loot;
use crate::reload::Reload;
use crate::server::Server;
use crate::{Done, LiveContent, Stored, Work, permission};

/// A call from the host is: [`set_time`](Self::set_time), any finished work, its events, then a
/// tick, a query or the stop, and last [`take_output`](Self::take_output).
#[derive(Debug)]
pub struct Engine {
    pub(crate) cx: Context,
    pub(crate) anchors: Anchors,
    pub(crate) builder: Builder,
    pub(crate) rescue: Rescue,
    pub(crate) director: Director,
    pub(crate) commissions: Commissions,
    pub(crate) adoption: Adoption,
    pub(crate) fading: Fading,
    pub(crate) ledger: Ledger,
    pub(crate) fights: Fights,
    pub(crate) loot: Loot,
    pub(crate) grants: Grants,
    pub(crate) reload: Reload,
}

#[derive(Debug, Default)]
pub struct Output {
    pub actions: Vec<Action>,
    pub work: Vec<Work>,
}

impl Engine {
    pub fn new(startup: &Startup, live: LiveContent, stored: Stored) -> Self {
        let content = Arc::clone(&live.content);
        let mut cx = Context::new(startup.now, stored.identity, content, Server::new(startup));
        let anchors = Anchors::new(stored.anchors, cx.content.config.protection);
        let mut engine = Self {
            reload: Reload::new(&mut cx, live),
            fading: Fading::new(&anchors),
            anchors,
            director: Director::default(),
            commissions: Commissions::default(),
            adoption: Adoption::new(stored.player_blocks),
            builder: Builder::default(),
            rescue: Rescue::default(),
            ledger: Ledger::new(stored.rosters),
            fights: Fights::new(stored.progress),
            loot: Loot::new(stored.claims),
            grants: Grants::new(stored.grants),
            cx,
        };
        engine.builder.resume(&mut engine.cx, &mut engine.anchors);
        engine.spread_facts();
        engine.warn_of_missing_templates();
        engine
    }

    pub fn setup(&self) -> Setup {
        Setup {
            permissions: permission::all(),
            grant_key: format!("grant/{}", self.cx.identity.tag()),
        }
    }

    pub fn live_content(&self) -> &LiveContent {
        &self.reload.live
    }

    pub fn set_time(&mut self, now: Timestamp) {
        self.cx.now = now;
    }

    pub fn complete(&mut self, done: Done) {
        match done {
            Done::Committed(commit) => self.grants.committed(commit),
            Done::Fetched { anchor, chunk, result } => {
                self.builder.fetched(&mut self.cx, &mut self.anchors, (anchor, chunk), result);
            }
            Done::LayoutFetched { anchor, result } => {
                self.cx.layout_fetched(&self.anchors[anchor], result);
                self.fights.scan_everyone();
            }
            Done::Composed { task, composed } => self.answer(task, Answer::Composed(&composed)),
            Done::ContentLoaded(loaded) => {
                if self.reload.loaded(&mut self.cx, LiveContent::from(*loaded)) {
                    self.anchors.content_changed(&mut self.cx);
                    self.cx.refresh_layouts(&self.anchors);
                    self.director.content_changed();
                    self.with_fights(Fights::content_changed);
                    self.warn_of_missing_templates();
                }
            }
        }
        self.spread_facts();
    }

    pub fn tick(&mut self) {
        self.cx.tick += 1;
        let Self { cx, anchors, builder, director, adoption, fading, fights, .. } = self;
        director.tick(&mut Site { cx, anchors, builder });
        adoption.tick(cx, anchors, fights.awake());
        fading.tick(cx, anchors, (adoption, builder));
        builder.tick(cx);
        cx.sweep_layouts(anchors);
        self.spread_facts();
        self.with_fights(Fights::tick);
        self.spread_facts();
        self.ledger.tick(&mut self.cx, &self.anchors, &self.builder);
        self.grants.tick(&mut self.cx);
    }

    pub fn stop(&mut self) {
        self.ledger.park_all(&mut self.cx);
    }

    /// All that changed since the last time goes into one commit.
    pub fn take_output(&mut self) -> Output {
        self.anchors.flush(&mut self.cx);
        self.fights.flush(&mut self.cx);
        self.ledger.flush(&mut self.cx);
        self.cx.take_output()
    }

    fn answer(&mut self, task: TaskId, answer: Answer<'_>) {
        let Self { cx, anchors, builder, director, commissions, .. } = self;
        let site = &mut Site { cx, anchors, builder };
        commissions.answered(site, task, &answer);
        director.answered(site, task, answer);
    }

    fn with_fights(&mut self, step: impl FnOnce(&mut Fights, &mut Arena<'_>)) {
        let Self { cx, anchors, ledger, adoption, fights, .. } = self;
        step(fights, &mut Arena { cx, anchors, ledger, adoption });
    }

    fn warn_of_missing_templates(&mut self) {
        let content = &self.cx.content;
        let orphans =
            self.anchors.ids_where(|it| it.stands() && content.template(&it.template).is_none());
        let mut counts = BTreeMap::<&str, usize>::new();
        orphans.iter().for_each(|id| *counts.entry(&self.anchors[*id].template).or_default() += 1);
        for (template, count) in counts {
            self.cx.warn(format!(
                "The template {template} is not loaded, so its ruins ({count}) do not wake. They \
                 keep their progress until it is back, and /qr remove still works on them."
            ));
        }
    }
}
