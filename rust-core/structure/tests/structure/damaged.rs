use std::collections::BTreeMap;

use fastnbt::{Value, nbt};
use quarry_structure::{Format, StructureError, limits, read};

use crate::writers::mcedit_with;
use crate::{bytes, gzip, sample, sample_with};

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
    let bedrock = b"\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\0";
    let pocket = mcedit_with([1, 1, 1], &[(1, 0)], nbt!({ "Materials": "Pocket" }));
    for file in [bedrock.to_vec(), gzip(bedrock), pocket] {
        assert_eq!(read(&file), Err(StructureError::Unsupported(Format::Bedrock)));
    }
    assert_eq!(read(b"PK\x03\x04"), Err(StructureError::Unsupported(Format::Zip)));
    let newer = bytes(&nbt!({ "Schematic": { "Version": 4 } }));
    assert_eq!(read(&newer), Err(StructureError::NewerSponge(4)));
    let level = bytes(&nbt!({ "Data": {}, "Version": 19133, "size": 3 }));
    for file in [&b"<html>"[..], b"\n<html>", b"{size: [1, 1, 1]}", &gzip(b"text"), &level] {
        assert_eq!(read(file), Err(StructureError::NotAStructure));
    }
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

#[test]
fn a_block_state_cannot_be_of_any_length() {
    let many: BTreeMap<_, _> =
        (0..=limits::STATE_PROPERTIES).map(|n| (format!("p{n}"), "a")).collect();
    let long = nbt!({ "Name": "a".repeat(limits::STATE_BYTES) });
    for entry in [nbt!({ "Name": "stone", "Properties": many }), long] {
        let file = sample_with("palette", Value::List(vec![entry; 3]));
        assert!(refusal(&file).contains("a block state has more than"));
    }
}
