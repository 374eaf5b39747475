//! One placed room, and the ways to join another to it.

use quarry_protocol::{Bounds, Rotation};

use super::frame::{Frame, is_allowed};
use super::{Connector, Tile};

#[derive(Clone, Copy, Debug)]
pub(super) struct Room<'a> {
    pub tile: &'a Tile,
    pub frame: Frame,
    pub bounds: Bounds,
    /// Rooms between it and the start.
    pub distance: u32,
}

/// A connector of a placed room, in the ruin's coordinates.
#[derive(Clone, Copy)]
pub(super) struct Door {
    pub connector: Connector,
    rotation: Rotation,
    pub distance: u32,
}

impl<'a> Room<'a> {
    pub fn new(tile: &'a Tile, frame: Frame, distance: u32) -> Self {
        Self { tile, frame, bounds: frame.bounds(), distance }
    }

    /// In the order of the tile's connectors.
    pub fn doors(&self) -> impl Iterator<Item = Door> {
        let Self { tile, frame, distance, .. } = *self;
        tile.connectors.iter().map(move |own| Door {
            connector: Connector {
                pos: frame.place(own.pos),
                step: own.turned_step(frame.rotation),
            },
            rotation: frame.rotation,
            distance,
        })
    }

    pub fn is_copy_of(&self, tile: &Tile) -> bool {
        self.tile.piece.id == tile.piece.id
    }
}

impl Door {
    /// Each way that `tile` fits here beside `rooms`. They share its weight, so that having more
    /// connectors does not make a tile more common.
    pub fn fits<'a>(
        self,
        tile: &'a Tile,
        rooms: &[Room<'_>],
        max_span: i32,
    ) -> Vec<(f64, Room<'a>)> {
        let whole = rooms.iter().map(|room| room.bounds).reduce(Bounds::union);
        let joined = tile.connectors.iter().filter_map(|&own| self.join(tile, own));
        let weighed = joined.filter_map(|room| {
            let overlaps = rooms.iter().any(|it| it.bounds.intersection(room.bounds).is_some());
            let whole = whole?.union(room.bounds);
            if overlaps || whole.size().x.max(whole.size().z) > max_span || !is_allowed(whole) {
                return None;
            }
            let around = room.bounds.grown(1);
            let touching = rooms.iter().filter(|it| it.bounds.intersection(around).is_some());
            let copies = touching.filter(|it| it.is_copy_of(tile)).count();
            let least = tile.weight.min(1.0);
            let weight = (tile.weight + tile.repetition_penalty * copies as f64).max(least);
            (copies == 0 || !tile.no_repeat).then_some((weight, room))
        });
        let mut ways: Vec<_> = weighed.collect();
        let count = ways.len() as f64;
        ways.iter_mut().for_each(|(weight, _)| *weight /= count);
        ways
    }

    fn join(self, tile: &Tile, own: Connector) -> Option<Room<'_>> {
        let faces = |rotation: &Rotation| own.turned_step(*rotation) == self.connector.inward();
        let rotation = match (tile.turns, own.is_vertical()) {
            (false, _) => Some(Rotation::None).filter(faces),
            // Stairs and ladders go on as they were drawn.
            (true, true) => Some(self.rotation).filter(faces),
            (true, false) => Rotation::ALL.into_iter().find(faces),
        }?;
        let size = tile.structure.size();
        let min = self.connector.outside() - rotation.turn(own.pos, size);
        Some(Room::new(tile, Frame { min, rotation, size }, self.distance + 1))
    }
}
