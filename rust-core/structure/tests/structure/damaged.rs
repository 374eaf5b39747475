use fastnbt::{Value, nbt};
use proptest::prelude::*;
use proptest::sample::Index;
use quarry_structure::{Format, StructureError, limits, read};

use crate::{bytes, gzip, sample, sample_with, seeded};

fn refusal(file: &[u8]) -> String {
    read(file).expect_err("it is refused").to_string()
}

#[test]
fn a_file_cut_anywhere_is_called_cut_off() {
    for file in [bytes(&sample()), gzip(&bytes(&sample()))] {
        for length in 1..file.len() {
            assert_eq!(read(&file[..length]), Err(StructureError::CutOff), "{length} bytes");
        }
    }
    assert_eq!(read(&[]), Err(StructureError::Empty));
}

#[test]
fn other_formats_are_named() {
    for (root, format) in [
        (nbt!({ "Schematic": { "Version": 3 } }), Format::Sponge),
        (nbt!({ "Version": 2, "BlockData": [B; 0] }), Format::Sponge),
        (nbt!({ "Regions": {} }), Format::Litematica),
        (nbt!({ "Materials": "Alpha" }), Format::McEdit),
    ] {
        assert_eq!(read(&gzip(&bytes(&root))), Err(StructureError::Unsupported(format)));
    }
    assert_eq!(read(b"PK\x03\x04"), Err(StructureError::Unsupported(Format::Zip)));
    assert_eq!(read(b"<html>"), Err(StructureError::NotAStructure));
}

#[test]
fn a_file_that_contradicts_itself_says_where() {
    let blocks =
        |x: i32, state: i32| sample_with("blocks", nbt!([{ "pos": [x, 0, 0], "state": state }]));
    assert!(refusal(&blocks(4, 0)).contains("4 0 0 is outside the structure"));
    assert!(refusal(&blocks(0, 3)).contains("0 0 0 is not in the palette"));
    assert!(refusal(&blocks(0, -1)).contains("0 0 0 is not in the palette"));
}

#[test]
fn sizes_beyond_the_limits_are_refused() {
    for size in [[0, 1, 1], [-4, 1, 1], [4097, 1, 1], [257, 256, 256], [i32::MAX; 3]] {
        let file = sample_with("size", Value::List(size.map(Value::Int).into()));
        assert!(matches!(read(&file), Err(StructureError::Size(_))), "{size:?}");
    }
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_beyond() {
    let nested = |levels| {
        let data = (0..levels).fold(nbt!({}), |inner, _| nbt!({ "a": inner }));
        sample_with("blocks", nbt!([{ "pos": [0, 0, 0], "state": 1, "nbt": data }]))
    };
    // The root's list, its entry and the block entity are the first three levels.
    assert!(read(&nested(limits::NESTING - 3)).is_ok());
    assert!(refusal(&nested(limits::NESTING - 2)).contains("levels of nesting"));
}

#[test]
fn a_length_is_not_believed() {
    let list = [&[10, 0, 0, 9, 0, 1, b'a', 10][..], &i32::MAX.to_be_bytes()].concat();
    assert!(refusal(&list).contains("entries in one list"));
    let array = [&[10, 0, 0, 12, 0, 1, b'a'][..], &i32::MAX.to_be_bytes()].concat();
    assert_eq!(read(&array), Err(StructureError::CutOff));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn changed_bytes_give_a_refusal_or_a_whole_structure(
        changes in prop::collection::vec(any::<(Index, u8)>(), 1..4),
    ) {
        let whole = read(&bytes(&sample())).unwrap().structure.to_nbt(3700).unwrap();
        let mut file = Vec::new();
        std::io::copy(&mut flate2::read::GzDecoder::new(&whole[..]), &mut file).unwrap();
        for (index, byte) in changes {
            *index.get_mut(&mut file) = byte;
        }
        if let Ok(changed) = read(&file) {
            let again = read(&changed.structure.to_nbt(3700).unwrap()).unwrap();
            prop_assert_eq!(again.structure.palette(), changed.structure.palette());
        }
    }
}
