//! Whole structures under rotation.

use fastnbt::nbt;
use proptest::prelude::*;
use proptest::sample::select;
use quarry_protocol::{BlockPos, Rotation};
use quarry_structure::{BlockState, Edit, Structure, read};

use crate::round_trips::any_build;
use crate::writers::{WRITERS, mcedit_with};
use crate::{seeded, state};

fn turned(structure: &Structure, rotation: Rotation) -> Structure {
    let mut turned = Structure::new(rotation.turn_size(structure.size())).expect("the same volume");
    turned.paste(structure, BlockPos::default(), rotation);
    turned.edit_palette(|_| Edit::Keep);
    turned
}

/// An old block that heeds its neighbours, or is heeded, as it is after `turns` quarters.
fn old_block(kind: u8, side: usize, turns: usize) -> (u8, u8) {
    let side = (side + turns) % 4;
    match kind {
        // Stairs, on the floor and under the ceiling.
        0..=2 => (53, [3, 0, 2, 1][side] | if kind == 2 { 4 } else { 0 }),
        3 => (107, [2, 3, 0, 1][side]),
        // Air, stone, a fence, a pane, a wall and redstone wire.
        _ => ([0, 1, 85, 102, 139, 55][usize::from(kind) - 4], 0),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_turn_and_its_inverse_give_the_original(
        build in any_build(),
        rotation in select(&Rotation::ALL[..]),
    ) {
        let original = read(&WRITERS[0].1(&build)).unwrap().structure;
        prop_assert_eq!(turned(&turned(&original, rotation), rotation.inverse()), original);
    }

    #[test]
    fn an_old_build_connects_alike_whichever_way_it_was_saved(
        blocks in prop::collection::vec((0..10_u8, 0..4_usize), 4 * 2 * 3),
        rotation in select(&Rotation::ALL[..]),
    ) {
        let upright = Structure::new(BlockPos::new(4, 2, 3)).unwrap();
        let saved = |rotation: Rotation| {
            let (bounds, mut cells) = (turned(&upright, rotation).bounds(), vec![(0, 0); 24]);
            for (pos, &(kind, side)) in upright.bounds().positions().zip(&blocks) {
                let cell = bounds.index_of(rotation.turn(pos, upright.size())).unwrap();
                cells[cell] = old_block(kind, side, rotation as usize);
            }
            let BlockPos { x, y, z } = bounds.size();
            read(&mcedit_with([x, y, z], &cells, nbt!({}))).unwrap().structure
        };
        prop_assert_eq!(turned(&saved(Rotation::None), rotation), saved(rotation));
    }
}

#[test]
fn a_paste_turns_states_keeps_what_it_leaves_out_and_is_clipped() {
    let mut part = Structure::new(BlockPos::new(3, 1, 1)).unwrap();
    part.set(BlockPos::new(0, 0, 0), &state("ladder[facing=north]"));
    part.set(BlockPos::new(2, 0, 0), &state("gold_block"));
    let mut whole = Structure::new(BlockPos::new(1, 1, 3)).unwrap();
    whole.fill(whole.bounds(), &state("stone"));
    whole.paste(&part, BlockPos::new(0, 0, 1), Rotation::Quarter);
    let row: Vec<BlockState> =
        whole.bounds().positions().filter_map(|pos| whole.state(pos).cloned()).collect();
    assert_eq!(row, ["stone", "ladder[facing=east]", "stone"].map(state));
    assert!(!whole.palette().contains(&state("gold_block")));
}
