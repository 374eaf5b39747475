//! Random builds in every format: whole, cut off, and with bits flipped.

use fastnbt::nbt;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use quarry_protocol::BlockPos;
use quarry_structure::{StructureError, read};

use crate::writers::{Build, CHEST, WRITERS};
use crate::{for_server, gzip, seeded};

/// Palettes of 2 to 9 bits, on both sides of a width's and a varint's end.
pub fn any_build() -> impl Strategy<Value = Build> {
    ([1..5, 1..5, 1..5], select(&[2_usize, 4, 5, 17, 128, 129, 300][..])).prop_flat_map(
        |(size, kinds)| {
            let kind = prop_oneof![1 => 0..2_usize, 5 => 0..kinds];
            let cells = prop::collection::vec(kind, size.iter().product::<i32>() as usize);
            cells.prop_map(move |cells| Build { size, kinds, cells })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn what_is_written_is_read(build in any_build()) {
        for (format, write) in WRITERS {
            let file = read(&write(&build)).unwrap();
            let [x, y, z] = build.size;
            prop_assert_eq!(file.structure.size(), BlockPos::new(x, y, z), "{}", format);
            for (cell, &kind) in build.cells.iter().enumerate() {
                let [x, y, z] = build.pos(cell);
                let pos = BlockPos::new(x, y, z);
                let name = file.structure.state(pos).map(|state| state.name.clone());
                prop_assert_eq!(name, Some(Build::name(kind)), "{}", format);
                let data = nbt!({ "id": "minecraft:chest", "Lock": cell.to_string() });
                let found = for_server(&file, pos).map(|(_, data)| data);
                prop_assert_eq!(found, (kind == CHEST).then_some(data), "{}", format);
            }
            let count = |wanted| build.cells.iter().filter(|&&kind| kind == wanted).count();
            prop_assert_eq!(file.non_air, build.cells.len() - count(0));
            prop_assert_eq!(file.block_entities, count(CHEST));
            prop_assert_eq!(read(&gzip(&write(&build))), Ok(file));
        }
    }

    #[test]
    fn a_part_of_a_file_is_called_cut_off(build in any_build(), cuts in any::<[Index; 8]>()) {
        for (format, write) in WRITERS {
            let plain = write(&build);
            for file in [gzip(&plain), plain] {
                for cut in cuts {
                    let part = &file[..=cut.index(file.len() - 1)];
                    prop_assert_eq!(read(part), Err(StructureError::CutOff), "{}", format);
                }
            }
        }
    }

    #[test]
    fn a_flipped_bit_gives_a_refusal_or_a_whole_structure(
        build in any_build(),
        flips in any::<[(Index, u8); 8]>(),
    ) {
        for (format, write) in WRITERS {
            let plain = write(&build);
            let (packed, original) = (gzip(&plain), read(&plain));
            for (index, bit) in flips {
                let flipped = |mut file: Vec<u8>| {
                    *index.get_mut(&mut file) ^= 1 << (bit % 8);
                    read(&file)
                };
                if let Ok(file) = flipped(plain.clone()) {
                    let counts = file.structure.counts();
                    let blocks = counts.iter().filter(|(state, _)| !state.is_air());
                    prop_assert_eq!(blocks.map(|&(_, n)| n).sum::<usize>(), file.non_air);
                    prop_assert!(counts.iter().all(|&(_, count)| count > 0), "{}", format);
                }
                // The checksum leaves no change unseen.
                let changed = flipped(packed.clone());
                prop_assert!(changed.is_err() || changed == original, "{}", format);
            }
        }
    }
}
