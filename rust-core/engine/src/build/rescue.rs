//! Moves whoever a write has buried, or left in the air, to the nearest place to stand.

use std::collections::{BTreeMap, BTreeSet};

use quarry_protocol::{
    Action, BlockPos, Bounds, EntityId, Environment, Fill, Occupant, Place, PlayerId, TaskId,
    WorldId,
};

use crate::anchor::Anchors;
use crate::context::Context;
use crate::creature::{Body, Surroundings};

const SEARCH_RADIUS: i32 = 4;
/// A fall of this many blocks does no harm.
const SAFE_DROP: i32 = 3;
/// Bedrock starts here, and nobody can get down from on top of it.
const NETHER_ROOF_Y: i32 = 122;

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
    /// For a player whose floor may have gone with a ruin.
    Underfoot,
    Down,
}

impl Rescue {
    pub fn blocks_changed(
        &mut self,
        cx: &mut Context,
        world: WorldId,
        occupants: &[Occupant],
        restored: bool,
    ) {
        for &Occupant { entity, feet } in occupants {
            self.check(cx, entity, Place { world, pos: feet }, Look::AtBody);
            if restored && cx.server.player(PlayerId(entity.0)).is_some() {
                self.check(cx, entity, Place { world, pos: feet }, Look::Underfoot);
            }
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
        let here = Bounds { min: feet.pos.offset(0, -1, 0), max: feet.pos };
        let restored = !anchors.restored_in(feet.world, here).is_empty();
        if restored || !anchors.overlapping(feet.world, here).is_empty() {
            self.check(cx, player.into(), feet, Look::AtFeet);
        }
        if restored {
            self.check(cx, player.into(), feet, Look::Underfoot);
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
            Look::Underfoot => fills.iter().all(|fill| *fill == Fill::Open).then_some(Look::Down),
            Look::Around | Look::Up | Look::Down => {
                let around = Surroundings { bounds, fills };
                let spots = bounds.positions().filter(|pos| around.fits(Body::RESCUED, *pos));
                let nearer = |a: &BlockPos, b: &BlockPos| {
                    a.distance(feet.pos).total_cmp(&b.distance(feet.pos))
                };
                if let Some(pos) = spots.min_by(nearer) {
                    return cx.act(Action::Teleport {
                        entity,
                        place: Place { pos, ..feet },
                        facing: None,
                    });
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
        let bottom = Bounds::of_block(BlockPos { y: world.min_y, ..feet.pos });
        let bounds = match look {
            Look::AtFeet => column(feet.pos.y),
            Look::AtBody => column(feet.pos.y.saturating_add(1)),
            Look::Around => Bounds::of_block(feet.pos).grown(SEARCH_RADIUS),
            Look::Underfoot => Bounds {
                min: feet.pos.offset(-1, -SAFE_DROP - 1, -1),
                max: feet.pos.offset(1, 0, 1),
            },
            Look::Down => column(feet.pos.y).union(bottom),
            Look::Up if world.environment == Environment::Nether && feet.pos.y <= NETHER_ROOF_Y => {
                column(NETHER_ROOF_Y).union(bottom)
            }
            Look::Up => column(world.max_y.max(feet.pos.y)),
        };
        let task = cx.new_task();
        self.probes.insert(task, Probe { entity, feet, bounds, look });
        cx.act(Action::Probe { task, world: feet.world, bounds });
    }
}
