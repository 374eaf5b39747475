//! The life of an anchor: it wakes, fights, is cleared, re-arms and sleeps.
//!
//! Only anchors with a player near are awake. Of those, only the ones that wait for a time or a
//! step cost anything in a tick.

mod fact;
mod goal;
mod interlude;
mod life;
mod progress;
mod qualify;
mod route;
mod show;
mod visitors;
mod wave;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use quarry_content::Template;
use quarry_protocol::{AnchorId, PlayerId};
use rustc_hash::FxHashMap;

pub(crate) use self::fact::{FightFact, ViewChanged};
pub(crate) use self::goal::{first_stage, stage_of};
use self::interlude::Interlude;
pub use self::progress::{Progress, Share};
pub(crate) use self::route::parts;
pub(crate) use self::show::{mob_name, show_title, stage_name};
use self::visitors::{Scans, Visitor};
pub(crate) use self::wave::{extra_percent, grown};
use crate::adoption::Adoption;
use crate::anchor::Anchors;
use crate::context::{Context, Delay};
use crate::creature::Ledger;
use crate::drain::drained;
use crate::entry::Passes;
use crate::{Anchor, Change};

#[derive(Debug, Default)]
pub(crate) struct Fights {
    progress: FxHashMap<AnchorId, Progress>,
    changed: BTreeSet<AnchorId>,
    awake: BTreeMap<AnchorId, Fight>,
    /// The awake ones that a tick must look at, each once its delay is over.
    restless: BTreeMap<AnchorId, Delay>,
    /// Those that woke, slept or were stirred since [`Self::take_stirred`].
    stirred: BTreeSet<AnchorId>,
    visitors: FxHashMap<PlayerId, Visitor>,
    scans: Scans,
    /// The players whose boss bar may be out of date.
    stale_bars: BTreeSet<PlayerId>,
    pub passes: Passes,
    /// A plugin told the class of the last player it was asked about, who may have left since.
    pub saw_classes: bool,
}

#[derive(Debug)]
struct Fight {
    /// Held, so that a reload cannot change the rules in mid-fight.
    template: Arc<Template>,
    near: BTreeSet<PlayerId>,
    greeted: BTreeSet<PlayerId>,
    /// Runs while nobody is near.
    sleep: Option<Delay>,
    realm: Option<Interlude>,
}

impl Fight {
    fn new(template: Arc<Template>) -> Self {
        let (near, greeted) = (BTreeSet::new(), BTreeSet::new());
        Self { template, near, greeted, sleep: None, realm: None }
    }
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

    /// While the anchor is a realm, the realm's.
    pub fn progress(&self, anchor: AnchorId) -> &Progress {
        let realm = self.awake.get(&anchor).and_then(|fight| fight.realm.as_ref());
        realm.map(|it| &it.progress).or_else(|| self.progress.get(&anchor)).unwrap_or(&NO_PROGRESS)
    }

    /// The template that the anchor goes by now.
    pub fn template<'a>(&'a self, cx: &'a Context, anchor: &Anchor) -> Option<&'a Arc<Template>> {
        let held = self.awake.get(&anchor.id).map(|fight| &fight.template);
        held.or_else(|| cx.template_of(anchor))
    }

    pub fn awake(&self) -> impl Iterator<Item = AnchorId> {
        self.awake.keys().copied()
    }

    pub fn awake_with_templates(&self) -> impl Iterator<Item = (AnchorId, &Template)> {
        self.awake.iter().map(|(id, fight)| (*id, &*fight.template))
    }

    pub fn is_awake(&self, anchor: AnchorId) -> bool {
        self.awake.contains_key(&anchor)
    }

    /// For the one feature that follows every fight.
    pub fn take_stirred(&mut self) -> Vec<AnchorId> {
        drained(&mut self.stirred)
    }

    /// Nobody is near an anchor that sleeps.
    pub fn near(&self, anchor: AnchorId) -> impl Iterator<Item = PlayerId> {
        self.awake.get(&anchor).into_iter().flat_map(|fight| &fight.near).copied()
    }

    /// The anchors that the player is near, in the order of their ids.
    pub fn around(&self, player: PlayerId) -> &[AnchorId] {
        self.visitors.get(&player).map_or(&[], |visitor| &visitor.near)
    }

    pub fn tick(&mut self, arena: &mut Arena<'_>) {
        self.scan_due_visitors(arena);
        let due = self.restless.extract_if(.., |_, delay| delay.is_over(arena.cx.now));
        for (anchor, _) in due.collect::<Vec<_>>() {
            self.tick_fight(arena, anchor);
            if let Some(delay) = self.next_look(arena, anchor) {
                self.restless.entry(anchor).or_insert(delay);
            }
        }
        self.refresh_bars(arena);
    }

    pub fn creature_hurt(
        &mut self,
        cx: &Context,
        anchor: &Anchor,
        by: Option<PlayerId>,
        damage: f32,
    ) {
        if let Some(player) = by.filter(|_| damage > 0.0 && damage.is_finite()) {
            self.edit(anchor.id).share_of(player).damage += f64::from(damage);
            self.vouch(cx, anchor, player);
        }
        if self.progress(anchor.id).boss_called {
            self.touch_bars(anchor.id);
        }
    }

    pub fn count_kill(
        &mut self,
        cx: &Context,
        anchor: &Anchor,
        mob: &str,
        killer: Option<PlayerId>,
    ) {
        self.edit(anchor.id).count_kill(mob, killer);
        killer.into_iter().for_each(|player| self.vouch(cx, anchor, player));
        self.touch_bars(anchor.id);
    }

    pub fn anchor_recycled(&mut self, cx: &mut Context, anchor: AnchorId) {
        self.touch_bars(anchor);
        self.awake.remove(&anchor);
        self.visitors.values_mut().for_each(|visitor| visitor.near.retain(|it| *it != anchor));
        self.progress.remove(&anchor);
        cx.save(Change::ForgetFight(anchor));
    }

    pub fn flush(&mut self, cx: &mut Context) {
        for anchor in drained(&mut self.changed) {
            if let Some(progress) = self.progress.get(&anchor) {
                cx.save(Change::Progress(anchor, progress.clone()));
            }
        }
    }

    fn edit(&mut self, anchor: AnchorId) -> &mut Progress {
        if let Some(realm) = self.awake.get_mut(&anchor).and_then(|fight| fight.realm.as_mut()) {
            return &mut realm.progress;
        }
        self.changed.insert(anchor);
        self.progress.entry(anchor).or_default()
    }

    /// Its players, its state or its template have changed.
    fn stir(&mut self, anchor: AnchorId) {
        self.restless.insert(anchor, Delay::default());
        self.stirred.insert(anchor);
    }

    fn touch_bars(&mut self, anchor: AnchorId) {
        self.stir(anchor);
        if let Some(fight) = self.awake.get(&anchor) {
            self.stale_bars.extend(&fight.near);
        }
    }
}
