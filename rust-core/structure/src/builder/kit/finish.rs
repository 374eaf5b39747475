//! Turning a drawing into a structure.

use quarry_protocol::{BlockPos, Bounds};
use rustc_hash::FxHashMap;

use super::shape::span;
use super::{Block, Site, Style, between};
use crate::builder::{Built, Cache, Goal, Guard};
use crate::{BlockState, Structure};

impl Site {
    pub fn finish(mut self, goal: Goal, style: &Style) -> Built {
        self.settle();
        let bounds = self.bounds();
        // Under the sea, water that is written high up could stand above the surface.
        let sky = if style.submerged { bounds.max.y.min(4) } else { bounds.max.y };
        for ground in &self.cleared {
            for pos in between(ground.offset(0, 1, 0), BlockPos { y: sky, ..*ground }) {
                self.cells.entry(pos).or_insert(Block::Air);
            }
        }
        self.overgrow(style, bounds);

        let mut structure = Structure::new(bounds.size()).expect("no design is near the limits");
        let mut states = FxHashMap::<_, BlockState>::default();
        for pos in self.cells_where(|pos, _| bounds.contains(pos)) {
            let state = states
                .entry(self.state(style, pos, self.cells[&pos]))
                .or_insert_with_key(|text| text.parse().expect("the kit writes whole states"));
            structure.set(pos - bounds.min, state);
        }
        let placed = |guard: Guard| Guard {
            pos: guard.pos - bounds.min,
            mob: style.native(guard.mob),
            ..guard
        };
        let cache = |cache: Cache| Cache { pos: cache.pos - bounds.min, ..cache };
        Built {
            structure,
            depth: if self.sunken { -bounds.min.y } else { 0 },
            guards: self.guards.into_iter().map(placed).collect(),
            caches: self.caches.into_iter().map(cache).collect(),
            goal: if let Goal::Gate(boss) = goal { Goal::Gate(placed(boss)) } else { goal },
        }
    }

    /// Around all but the air that damage has left.
    fn bounds(&self) -> Bounds {
        let needed =
            self.cells.iter().filter(|(pos, block)| !block.is_air() || self.kept.contains(pos));
        needed.fold(Bounds::of_block(BlockPos::default()), |bounds, (pos, _)| Bounds {
            min: span(bounds.min, *pos).min,
            max: span(bounds.max, *pos).max,
        })
    }
}
