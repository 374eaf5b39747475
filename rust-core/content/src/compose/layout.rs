//! Lays a palette's rooms out: a depth-first search with a bound on its work.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::draw::take;
use super::frame::Frame;
use super::room::{Door, Room};
use super::{Palette, Role, Tile};

/// A search that went wrong early would spend all its work on the last few rooms, so it starts anew.
const ATTEMPTS: u32 = 8;
/// For each attempt and each room that is wanted.
const STEPS_PER_ROOM: usize = 12;
/// Comparisons of two boxes, in all attempts together.
const WORK: usize = 20_000_000;
/// How many layouts are tried at load.
const TRIALS: u64 = 8;

struct Search<'a, 'r> {
    palette: &'a Palette,
    rng: &'r mut Pcg64,
    rooms: Vec<Room<'a>>,
    /// Tiles with a `min-count`, once for each copy that is owed.
    owed: Vec<&'a Tile>,
    wanted: usize,
    steps: usize,
    work: usize,
    /// With how many owed copies it lacks.
    best: Option<(usize, Vec<Room<'a>>)>,
}

/// The start comes first, unturned and at 0 0 0. Caps come last.
pub(super) fn lay_out<'a>(palette: &'a Palette, rng: &mut Pcg64) -> Vec<Room<'a>> {
    let growing = palette.tiles.iter().filter(|tile| tile.role == Role::Room);
    let most: u32 = growing.map(|tile| palette.most_of(tile)).sum();
    let wanted = palette.max_rooms.min(most).max(1) as usize;
    let (rooms, owed) = (Vec::new(), Vec::new());
    let mut search = Search { palette, rng, rooms, owed, wanted, steps: 0, work: WORK, best: None };
    (0..ATTEMPTS).any(|_| search.attempt());
    search.rooms = search.best.take().expect("the start alone is a layout").1;
    search.cap();
    search.rooms
}

impl Palette {
    /// The index of a tile that some trial layout has too few of.
    pub fn unmet_min_count(&self) -> Option<usize> {
        if self.tiles.iter().all(|tile| tile.min_count == 0) {
            return None;
        }
        (0..TRIALS).find_map(|seed| {
            let rooms = lay_out(self, &mut Pcg64::seed_from_u64(seed));
            let copies = |tile| rooms.iter().filter(|room| room.is_copy_of(tile)).count();
            self.tiles.iter().position(|tile| copies(tile) < tile.min_count as usize)
        })
    }
}

impl<'a> Search<'a, '_> {
    /// Whether the layout is all that was asked for.
    fn attempt(&mut self) -> bool {
        let tiles = &self.palette.tiles;
        let starts = self.palette.starts.iter().map(|&index| (tiles[index].weight, &tiles[index]));
        let tile = take(&mut starts.collect(), self.rng).expect("there is a start");
        let start = Room::new(tile, Frame::unmoved(tile.structure.size()), 0);
        let owed = |tile: &'a Tile| {
            let copies = tile.min_count.saturating_sub(start.is_copy_of(tile).into());
            std::iter::repeat_n(tile, copies as usize)
        };
        self.owed = tiles.iter().flat_map(owed).collect();
        self.steps = STEPS_PER_ROOM * self.wanted;
        self.rooms.clear();
        let doors = self.add(start, &[]);
        self.grow(doors)
    }

    fn grow(&mut self, mut doors: Vec<Door>) -> bool {
        if self.finish(doors.clone()) {
            return true;
        }
        if self.rooms.len() + self.owed.len() >= self.wanted {
            return false;
        }
        doors.shuffle(self.rng);
        for &door in &doors {
            let mut ways = self.ways(door, Role::Room);
            while let Some(room) = take(&mut ways, self.rng) {
                if self.steps == 0 || self.work == 0 {
                    return false;
                }
                self.steps -= 1;
                let open = self.add(room, &doors);
                if self.grow(open) {
                    return true;
                }
                self.rooms.pop();
            }
        }
        false
    }

    /// Tries the rooms so far with the owed ones at their far ends, and keeps that if it is the best.
    fn finish(&mut self, mut doors: Vec<Door>) -> bool {
        let (grown, mut lacking) = (self.rooms.len(), 0);
        for tile in self.owed.clone() {
            doors.sort_by_key(|door| std::cmp::Reverse(door.distance));
            let room = doors.iter().find_map(|&door| take(&mut self.fits(door, tile), self.rng));
            match room.filter(|_| self.rooms.len() < self.palette.max_rooms as usize) {
                Some(room) => doors = self.add(room, &doors),
                None => lacking += 1,
            }
        }
        let count = self.rooms.len();
        let is_better = |(least, rooms): &(usize, Vec<_>)| {
            lacking < *least || (lacking == *least && count > rooms.len())
        };
        if self.best.as_ref().is_none_or(is_better) {
            self.best = Some((lacking, self.rooms.clone()));
        }
        self.rooms.truncate(grown);
        lacking == 0 && count >= self.wanted
    }

    fn cap(&mut self) {
        (self.work, self.owed) = (WORK, Vec::new());
        let doors: Vec<_> = self.rooms.iter().flat_map(Room::doors).collect();
        for door in doors {
            if self.is_open(door) {
                let cap = take(&mut self.ways(door, Role::Cap), self.rng);
                self.rooms.extend(cap);
            }
        }
    }

    fn ways(&mut self, door: Door, role: Role) -> Vec<(f64, Room<'a>)> {
        let mut ways = Vec::new();
        for tile in self.palette.tiles.iter().filter(|it| it.role == role && it.weight > 0.0) {
            if self.work == 0 {
                break;
            }
            let placed = self.rooms.iter().filter(|room| room.is_copy_of(tile)).count();
            let owed = self.owed.iter().filter(|owed| owed.piece.id == tile.piece.id).count();
            self.work = self.work.saturating_sub(self.rooms.len());
            if placed + owed < tile.max_count as usize {
                ways.extend(self.fits(door, tile));
            }
        }
        ways
    }

    fn fits(&mut self, door: Door, tile: &'a Tile) -> Vec<(f64, Room<'a>)> {
        self.work = self.work.saturating_sub(self.rooms.len() * (tile.connectors.len() + 1));
        if self.work == 0 {
            Vec::new()
        } else {
            door.fits(tile, &self.rooms, self.palette.max_span)
        }
    }

    /// Gives the doors that are then open.
    fn add(&mut self, room: Room<'a>, doors: &[Door]) -> Vec<Door> {
        self.rooms.push(room);
        let old = doors.iter().filter(|door| !room.bounds.contains(door.connector.outside()));
        old.copied().chain(room.doors().filter(|&door| self.is_open(door))).collect()
    }

    fn is_open(&self, door: Door) -> bool {
        !self.rooms.iter().any(|room| room.bounds.contains(door.connector.outside()))
    }
}
