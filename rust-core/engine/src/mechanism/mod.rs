//! Mechanisms: what a ruin does when a player pulls, breaks, enters or waits.
//!
//! Only an anchor that is awake has a *rig*, and nothing here ever walks the others.

mod deed;
mod fire;
mod inherit;
mod life;
mod memory;
mod route;
mod schedule;
mod spawn_command;
mod trigger;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use quarry_content::{Mechanism, Template, Trigger};
use quarry_protocol::{AnchorId, PlayerId};
use rustc_hash::FxHashMap;

use self::fire::Echo;
use self::memory::Memories;
use self::schedule::Pending;
use self::spawn_command::SpawnCommands;
use crate::Anchor;
use crate::anchor::Anchors;
use crate::build::{Builder, Rescue};
use crate::context::{Context, Delay};
use crate::creature::Ledger;
use crate::grant::Grants;

/// In the ledger, of every mob that a mechanism spawns.
const MOB_ROLE: &str = "mob";

#[derive(Debug, Default)]
pub(crate) struct Mechanisms {
    rigs: FxHashMap<AnchorId, Rig>,
    /// Those with a region or a timer.
    scanned: BTreeSet<AnchorId>,
    memories: Memories,
    pending: Vec<Pending>,
    /// What was last done that may move each player.
    echoes: BTreeMap<PlayerId, Echo>,
    spawn_commands: SpawnCommands,
}

#[derive(Debug)]
struct Rig {
    template: Arc<Template>,
    works: Vec<Work>,
    /// What was last done that may send a current.
    echo: Option<Echo>,
    has_warned: bool,
}

#[derive(Debug)]
struct Work {
    /// With the world's positions.
    mechanism: Arc<Mechanism>,
    /// Its mechanism's, at hand for each step of a player.
    trigger: Trigger,
    /// Who is in its region.
    inside: BTreeSet<PlayerId>,
    timer: Option<Delay>,
    /// The tick in which a current last set it off.
    powered_at: Option<u64>,
}

/// What mechanisms act on.
#[derive(Debug)]
struct Scene<'a> {
    cx: &'a mut Context,
    anchors: &'a Anchors,
    builder: &'a mut Builder,
    rescue: &'a mut Rescue,
    ledger: &'a mut Ledger,
    grants: &'a mut Grants,
}

impl Mechanisms {
    fn set_rig(&mut self, id: AnchorId, rig: Rig) {
        let is_scanned =
            |it: &Work| matches!(it.trigger, Trigger::RegionEnter(_) | Trigger::Timer(_));
        self.scanned.extend(rig.works.iter().any(is_scanned).then_some(id));
        self.rigs.insert(id, rig);
    }

    fn take_rig(&mut self, id: AnchorId) -> Option<Rig> {
        self.scanned.remove(&id);
        self.rigs.remove(&id)
    }
}

impl Rig {
    /// Those that the rig of an earlier template had go on where they were.
    fn new(anchor: &Anchor, template: &Arc<Template>, mut earlier: Vec<Work>) -> Self {
        let works = template.blueprint.mechanisms.iter().map(|own| {
            let mechanism = Arc::new(own.moved(anchor.rotation, |pos| anchor.project(pos)));
            let trigger = mechanism.trigger;
            match earlier.iter().position(|work| work.mechanism.id == mechanism.id) {
                Some(index) => Work { mechanism, trigger, ..earlier.swap_remove(index) },
                None => Work {
                    mechanism,
                    trigger,
                    inside: BTreeSet::new(),
                    timer: None,
                    powered_at: None,
                },
            }
        });
        Self {
            works: works.collect(),
            template: Arc::clone(template),
            echo: None,
            has_warned: false,
        }
    }

    fn set_off_by(&self, trigger: Trigger) -> impl Iterator<Item = &Arc<Mechanism>> {
        self.works.iter().filter(move |work| work.trigger == trigger).map(|work| &work.mechanism)
    }

    fn mechanisms(&self) -> impl Iterator<Item = &Arc<Mechanism>> {
        self.works.iter().map(|work| &work.mechanism)
    }
}
