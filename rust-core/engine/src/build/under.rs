//! The land under an anchor's fills. A fill changes only cells that its part has a snapshot of.

use std::collections::BTreeSet;

use quarry_protocol::{BlockEntity, BlockPos, Blocks, Bounds};

use super::Part;
use super::part::Selection;
use super::sheet::{Paint, flatten};
use crate::{Fetched, adoption};

const AIR: &str = "minecraft:air";

/// The cells that a fill leaves alone: a player's chest or bed is not ours to destroy.
fn spared(fetched: &Fetched) -> BTreeSet<BlockPos> {
    let homely = fetched.player_blocks.iter().filter(|it| adoption::is_sign_of_a_home(&it.block));
    homely.map(|placed| placed.pos).collect()
}

/// The cells that the strokes would fill and the snapshot lacks.
pub(super) fn unknown<'a>(
    fetched: &Fetched,
    strokes: impl Iterator<Item = (Bounds, &'a Paint)>,
) -> BTreeSet<BlockPos> {
    let (before, spared) = (&fetched.part.before, spared(fetched));
    let lacks = |pos: &BlockPos| {
        before.bounds.index_of(*pos).is_some_and(|cell| before.state(cell).is_none())
            && !spared.contains(pos)
    };
    let filled = strokes.filter(|(_, paint)| **paint != Paint::Original);
    filled.flat_map(|(bounds, _)| bounds.positions()).filter(lacks).collect()
}

/// The part, with `cells` as they are `now`. What a player placed counts as air, or every undoing
/// would give it back once more.
pub(super) fn widened(fetched: &Fetched, cells: &BTreeSet<BlockPos>, now: &Blocks) -> Part {
    let placed: BTreeSet<_> = fetched.player_blocks.iter().map(|it| it.pos).collect();
    let widen = |blocks: &Blocks| {
        let mut wider = Selection::new(blocks.bounds, &[]);
        wider.blocks = blocks.clone();
        for &pos in cells {
            let found = if placed.contains(&pos) { Some((AIR, None)) } else { block_at(now, pos) };
            let Some((cell, (state, file))) = blocks.bounds.index_of(pos).zip(found) else {
                continue;
            };
            wider.set_state(cell, state);
            let entity = file.map(|file| BlockEntity { cell: cell as u32, file: file.to_vec() });
            wider.blocks.block_entities.extend(entity);
        }
        wider.blocks.block_entities.sort_by_key(|entity| entity.cell);
        wider.blocks
    };
    Part { before: widen(&fetched.part.before), after: widen(&fetched.part.after) }
}

/// A container that comes back is empty, since players may have had what was in it.
pub(super) fn write<'a>(
    fetched: &'a Fetched,
    strokes: impl Iterator<Item = (Bounds, &'a Paint)> + Clone,
) -> Option<Blocks> {
    let spared = spared(fetched);
    let blocks = flatten(strokes, |pos, paint| {
        let built = block_at(&fetched.part.after, pos).filter(|_| !spared.contains(&pos))?;
        Some(paint.block().unwrap_or(built))
    });
    blocks.map(super::part::unstocked)
}

fn block_at(blocks: &Blocks, pos: BlockPos) -> Option<(&str, Option<&[u8]>)> {
    let cell = blocks.bounds.index_of(pos)?;
    Some((blocks.state(cell)?, blocks.block_entity(cell)))
}
