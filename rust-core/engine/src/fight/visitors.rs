//! Which players are near which anchors.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use quarry_protocol::{AnchorId, Bar, Place, PlayerId, PlayerState};

use super::{Arena, Fights};
use crate::Land;
use crate::context::Context;

/// A move this long is looked into at once, so that a ruin is awake when a teleport ends in it.
const JUMP_BLOCKS: f64 = 8.0;

#[derive(Debug)]
pub(super) struct Visitor {
    /// In the order of their ids.
    pub near: Vec<AnchorId>,
    pub bar: Option<Bar>,
    /// Where the last scan was made from. `None` for a spectator, who wakes nothing.
    scanned: Option<Place>,
    urgency: Urgency,
    overlooked: Option<AnchorId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    None,
    InTurn,
    Now,
}

/// The visitors who wait for a scan, so that a tick walks none of the others.
#[derive(Debug, Default)]
pub(super) struct Scans {
    now: BTreeSet<PlayerId>,
    /// By their turn.
    in_turn: BTreeMap<u64, Vec<PlayerId>>,
}

impl Fights {
    pub fn player_joined(&mut self, player: PlayerId) {
        self.player_quit(player);
        let (near, urgency) = (Vec::new(), Urgency::Now);
        let visitor = Visitor { near, bar: None, scanned: None, urgency, overlooked: None };
        self.visitors.insert(player, visitor);
        self.scans.now.insert(player);
    }

    pub fn player_moved(&mut self, cx: &Context, player: PlayerId, state: PlayerState) {
        let Some(visitor) = self.visitors.get_mut(&player) else { return };
        let urgency = match (visitor.scanned, presence(state)) {
            (None, None) => Urgency::None,
            (Some(from), Some(to))
                if from.world == to.world && from.pos.distance(to.pos) < JUMP_BLOCKS =>
            {
                Urgency::InTurn
            }
            _ => Urgency::Now,
        };
        if urgency <= visitor.urgency {
            return;
        }
        visitor.urgency = urgency;
        if urgency == Urgency::Now {
            self.scans.now.insert(player);
        } else {
            self.scans.in_turn.entry(player.0.low % turns(cx)).or_default().push(player);
        }
    }

    pub fn player_quit(&mut self, player: PlayerId) {
        for anchor in self.visitors.remove(&player).into_iter().flat_map(|it| it.near) {
            self.depart(anchor, player);
        }
    }

    /// The anchor takes the player for absent until this is called again, or they quit. It sleeps
    /// at once if nobody else is near.
    pub fn overlook(&mut self, arena: &mut Arena<'_>, player: PlayerId, anchor: Option<AnchorId>) {
        let Some(visitor) = self.visitors.get_mut(&player) else { return };
        visitor.overlooked = anchor;
        self.scan(arena, player);
        let is_empty = |id: &AnchorId| {
            self.awake.get(id).is_some_and(|it| it.near.is_empty() && it.realm.is_none())
        };
        if let Some(id) = anchor.filter(is_empty) {
            self.sleep(arena, id);
        }
    }

    /// For when the anchors or the radius have changed under players who stand still.
    pub fn scan_everyone(&mut self) {
        self.visitors.values_mut().for_each(|visitor| visitor.urgency = Urgency::Now);
        self.scans = Scans { now: self.visitors.keys().copied().collect(), ..Scans::default() };
    }

    pub(super) fn scan_due_visitors(&mut self, arena: &mut Arena<'_>) {
        let mut due = mem::take(&mut self.scans.now);
        due.extend(
            self.scans.in_turn.remove(&(arena.cx.tick % turns(arena.cx))).unwrap_or_default(),
        );
        for player in due {
            if self.visitors.get(&player).is_some_and(|it| it.urgency > Urgency::None) {
                self.scan(arena, player);
            }
        }
    }

    fn scan(&mut self, arena: &mut Arena<'_>, player: PlayerId) {
        let place = arena.cx.server.player(player).and_then(|it| presence(it.state));
        let radius = arena.cx.content.config.activation_radius;
        let mut near = place.map(|place| arena.anchors.near(place, radius)).unwrap_or_default();
        near.retain(|id| {
            let anchor = &arena.anchors[*id];
            arena.cx.want_layout(anchor);
            anchor.land == Land::Built && self.template(arena.cx, anchor).is_some()
        });
        let Some(visitor) = self.visitors.get_mut(&player) else { return };
        near.retain(|id| Some(*id) != visitor.overlooked);
        (visitor.scanned, visitor.urgency) = (place, Urgency::None);
        // Between two ruins, the bar is that of the nearer one.
        if near.len() > 1 || near != visitor.near {
            self.stale_bars.insert(player);
        }
        if near == visitor.near {
            return;
        }
        let before = mem::replace(&mut visitor.near, near.clone());
        for anchor in before.iter().filter(|anchor| !near.contains(anchor)) {
            self.depart(*anchor, player);
        }
        for anchor in near.iter().filter(|anchor| !before.contains(anchor)) {
            self.arrive(arena, *anchor, player);
        }
    }

    fn depart(&mut self, anchor: AnchorId, player: PlayerId) {
        self.awake.entry(anchor).and_modify(|fight| _ = fight.near.remove(&player));
        self.stir(anchor);
    }
}

/// Players take turns, each twice a period, which leaves time for the mobs to spawn.
fn turns(cx: &Context) -> u64 {
    u64::from(cx.content.config.spawn_period_ticks / 2).max(1)
}

fn presence(state: PlayerState) -> Option<Place> {
    (!state.spectator).then_some(state.place)
}
