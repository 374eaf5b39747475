//! Moves whoever a write has buried to the nearest place to stand.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{
    Action, BlockPos, Bounds, EntityId, Fill, Occupant, Place, PlayerId, TaskId, WorldId,
};

use crate::anchor::Anchors;
use crate::context::Context;
use crate::creature::{Body, Surroundings};

const SEARCH_RADIUS: i32 = 4;

#[derive(Debug, Default)]
pub(crate) struct Rescue {
    probes: BTreeMap<TaskId, Probe>,
    /// Players who are on their way somewhere, and are looked at when they arrive.
    expected: BTreeSet<PlayerId>,
}

#[derive(Clone, Copy, Debug)]
struct Probe {
    entity: EntityId,
    feet: Place,
    bounds: Bounds,
    look: Look,
}

/// Each is tried when the one before it found nowhere to stand.
#[derive(Clone, Copy, Debug)]
enum Look {
    /// A player whose head alone is in a block is crawling, and must not be let through.
    AtFeet,
    AtBody,
    Around,
    Up,
}

impl Rescue {
    pub fn blocks_changed(&mut self, cx: &mut Context, world: WorldId, occupants: &[Occupant]) {
        for occupant in occupants {
            self.check(cx, occupant.entity, Place { world, pos: occupant.feet }, Look::AtBody);
        }
    }

    pub fn expect(&mut self, player: PlayerId) {
        self.expected.insert(player);
    }

    pub fn player_moved(&mut self, cx: &mut Context, player: PlayerId, feet: Place) {
        if self.expected.remove(&player) {
            self.check(cx, player.into(), feet, Look::AtBody);
        }
    }

    /// The land may have changed around a player who was away.
    pub fn player_joined(
        &mut self,
        cx: &mut Context,
        anchors: &Anchors,
        player: PlayerId,
        feet: Place,
    ) {
        let (world, here) = (feet.world, Bounds::of_block(feet.pos));
        if !(anchors.overlapping(world, here).is_empty()
            && anchors.restored_in(world, here).is_empty())
        {
            self.check(cx, player.into(), feet, Look::AtFeet);
        }
    }

    fn check(&mut self, cx: &mut Context, entity: EntityId, feet: Place, look: Look) {
        let spectator = cx.server.player(PlayerId(entity.0)).is_some_and(|it| it.state.spectator);
        if !spectator {
            self.look(cx, entity, feet, look);
        }
    }

    pub fn probed(&mut self, cx: &mut Context, task: TaskId, fills: &[Fill]) {
        let Some(Probe { entity, feet, bounds, look }) = self.probes.remove(&task) else { return };
        let next = match look {
            Look::AtFeet | Look::AtBody => fills
                .iter()
                .any(|fill| matches!(fill, Fill::Solid | Fill::Lava))
                .then_some(Look::Around),
            Look::Around | Look::Up => {
                let around = Surroundings { bounds, fills };
                let spots = bounds.positions().filter(|pos| around.fits(Body::RESCUED, *pos));
                let nearer = |a: &BlockPos, b: &BlockPos| {
                    a.distance(feet.pos).total_cmp(&b.distance(feet.pos))
                };
                if let Some(pos) = spots.min_by(nearer) {
                    return cx.act(Action::Teleport { entity, place: Place { pos, ..feet } });
                }
                matches!(look, Look::Around).then_some(Look::Up)
            }
        };
        if let Some(look) = next {
            self.look(cx, entity, feet, look);
        }
    }

    fn look(&mut self, cx: &mut Context, entity: EntityId, feet: Place, look: Look) {
        let Some(world) = cx.server.world(feet.world) else { return };
        let column = |top: i32| Bounds { min: feet.pos, max: BlockPos { y: top, ..feet.pos } };
        let bounds = match look {
            Look::AtFeet => column(feet.pos.y),
            Look::AtBody => column(feet.pos.y.saturating_add(1)),
            Look::Around => Bounds::of_block(feet.pos).grown(SEARCH_RADIUS),
            Look::Up => column(world.max_y.max(feet.pos.y)),
        };
        let task = cx.new_task();
        self.probes.insert(task, Probe { entity, feet, bounds, look });
        cx.act(Action::Probe { task, world: feet.world, bounds });
    }
}
