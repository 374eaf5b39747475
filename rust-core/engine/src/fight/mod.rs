//! The life of an anchor: it wakes, fights, is cleared, re-arms and sleeps.
//!
//! Only anchors with a player near are awake, and only they cost anything in a tick.

mod fact;
mod goal;
mod life;
mod progress;
mod route;
mod show;
mod visitors;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use quarry_content::Template;
use quarry_protocol::{AnchorId, PlayerId};
use rustc_hash::FxHashMap;

pub(crate) use self::fact::FightFact;
pub(crate) use self::goal::{first_stage, stage_of};
pub use self::progress::{Progress, Share};
pub(crate) use self::show::stage_name;
use self::visitors::Visitor;
use crate::adoption::Adoption;
use crate::anchor::Anchors;
use crate::context::{Context, Delay};
use crate::creature::Ledger;
use crate::{Anchor, Change};

#[derive(Debug, Default)]
pub(crate) struct Fights {
    progress: FxHashMap<AnchorId, Progress>,
    changed: BTreeSet<AnchorId>,
    awake: BTreeMap<AnchorId, Fight>,
    visitors: BTreeMap<PlayerId, Visitor>,
    /// The players whose boss bar may be out of date.
    stale_bars: BTreeSet<PlayerId>,
}

#[derive(Debug)]
struct Fight {
    /// Held, so that a reload cannot change the rules in mid-fight.
    template: Arc<Template>,
    near: BTreeSet<PlayerId>,
    greeted: BTreeSet<PlayerId>,
    /// Runs while nobody is near.
    sleep: Option<Delay>,
}

/// What a fight acts on.
#[derive(Debug)]
pub(crate) struct Arena<'a> {
    pub cx: &'a mut Context,
    pub anchors: &'a mut Anchors,
    pub ledger: &'a mut Ledger,
    pub adoption: &'a mut Adoption,
}

static NO_PROGRESS: Progress = Progress::NONE;

impl Fights {
    pub fn new(progress: Vec<(AnchorId, Progress)>) -> Self {
        Self { progress: progress.into_iter().collect(), ..Self::default() }
    }

    pub fn progress(&self, anchor: AnchorId) -> &Progress {
        self.progress.get(&anchor).unwrap_or(&NO_PROGRESS)
    }

    /// The template that the anchor goes by now.
    pub fn template<'a>(&'a self, cx: &'a Context, anchor: &Anchor) -> Option<&'a Arc<Template>> {
        let held = self.awake.get(&anchor.id).map(|fight| &fight.template);
        held.or_else(|| cx.template_of(anchor))
    }

    pub fn awake(&self) -> impl Iterator<Item = AnchorId> {
        self.awake.keys().copied()
    }

    pub fn tick(&mut self, arena: &mut Arena<'_>) {
        self.scan_due_visitors(arena);
        let awake: Vec<_> = self.awake().collect();
        awake.into_iter().for_each(|anchor| self.tick_fight(arena, anchor));
        self.refresh_bars(arena);
    }

    pub fn creature_hurt(&mut self, anchor: AnchorId, by: Option<PlayerId>, damage: f32) {
        if let Some(player) = by.filter(|_| damage > 0.0 && damage.is_finite()) {
            self.edit(anchor).share_of(player).damage += f64::from(damage);
        }
        if self.progress(anchor).boss_called {
            self.touch_bars(anchor);
        }
    }

    pub fn anchor_recycled(&mut self, cx: &mut Context, anchor: AnchorId) {
        self.touch_bars(anchor);
        self.awake.remove(&anchor);
        self.visitors.values_mut().for_each(|visitor| visitor.near.retain(|it| *it != anchor));
        self.progress.remove(&anchor);
        cx.save(Change::ForgetFight(anchor));
    }

    pub fn flush(&mut self, cx: &mut Context) {
        for anchor in mem::take(&mut self.changed) {
            if let Some(progress) = self.progress.get(&anchor) {
                cx.save(Change::Progress(anchor, progress.clone()));
            }
        }
    }

    fn edit(&mut self, anchor: AnchorId) -> &mut Progress {
        self.changed.insert(anchor);
        self.progress.entry(anchor).or_default()
    }

    fn touch_bars(&mut self, anchor: AnchorId) {
        if let Some(fight) = self.awake.get(&anchor) {
            self.stale_bars.extend(&fight.near);
        }
    }
}
