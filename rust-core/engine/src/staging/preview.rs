//! Sending a ghost's pieces to its viewer, a few in each tick.

use std::sync::Arc;

use quarry_protocol::{Action, Blocks, PlayerId};

use crate::context::Context;
use crate::generation::Plan;

/// For all viewers together. No piece has more.
pub(super) const CELLS_PER_TICK: usize = 1024;
/// Every client has the chunks that are this many blocks away.
const ALWAYS_IN_VIEW: i32 = 32;
/// By then a chunk that has loaded has reached the client too.
const RESEND_DELAY_TICKS: u64 = 40;

#[derive(Debug, Default)]
pub(super) struct Preview {
    pieces: Arc<[Blocks]>,
    next: usize,
    resend_tick: Option<u64>,
    /// The viewer has been far enough away for their client to forget it.
    was_away: bool,
}

impl Preview {
    pub fn of(pieces: Arc<[Blocks]>) -> Self {
        Self { pieces, ..Self::default() }
    }

    pub fn resend_soon(&mut self, cx: &Context) {
        self.resend_tick = Some(cx.tick + RESEND_DELAY_TICKS);
    }

    /// Takes what it sends from `cells_left`.
    pub fn tick(
        &mut self,
        cx: &mut Context,
        player: PlayerId,
        plan: &Plan,
        cells_left: &mut usize,
    ) {
        let Some(place) = cx.server.player(player).map(|it| it.state.place) else { return };
        let is_near = place.world == plan.world
            && plan.frame.grown(ALWAYS_IN_VIEW).covers(place.pos.x, place.pos.z);
        if std::mem::replace(&mut self.was_away, !is_near) && is_near {
            self.resend_soon(cx);
        }
        if self.resend_tick.take_if(|tick| *tick <= cx.tick).is_some() {
            self.next = 0;
        }
        while let Some(piece) = self.pieces.get(self.next).filter(|_| place.world == plan.world) {
            let Some(left) = cells_left.checked_sub(cost(piece)) else { return };
            (*cells_left, self.next) = (left, self.next + 1);
            cx.act(Action::Preview { player, world: plan.world, blocks: piece.clone() });
        }
    }
}

/// A cell that is left as it is sends no packet, but still has to be passed over.
fn cost(piece: &Blocks) -> usize {
    let shown = piece.cells.iter().filter(|cell| **cell != Blocks::UNTOUCHED).count();
    shown.max(piece.cells.len() / 8)
}
