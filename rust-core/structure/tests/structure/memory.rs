//! The most that reading holds at once, counted by the allocator.

use std::io::Write;

use fastnbt::nbt;
use flate2::Compression;
use flate2::write::GzEncoder;
use quarry_structure::{StructureError, limits, read};

use crate::gzip;
use crate::writers::{Build, WRITERS, mcedit_with};

fn peak_bytes(work: impl FnOnce()) -> usize {
    allocation_counter::measure(work).bytes_max as usize
}

#[test]
fn memory_follows_the_number_of_blocks() {
    for (format, write) in WRITERS {
        let peak = |side: i32| {
            let cells = (0..side.pow(3) as usize).map(|cell| 2 + cell % 30).collect();
            let file = gzip(&write(&Build { size: [side; 3], kinds: 32, cells }));
            peak_bytes(|| assert!(read(&file).is_ok()))
        };
        let per_block = peak(32).saturating_sub(peak(16)) / (32_usize.pow(3) - 16_usize.pow(3));
        assert!(per_block <= if format == "vanilla" { 100 } else { 12 }, "{format}: {per_block}");
    }
}

#[test]
fn a_file_that_unpacks_beyond_the_limit_is_never_held() {
    // Packing one mebibyte and repeating the result is far quicker than packing them all.
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&vec![0; 1 << 20]).and_then(|()| encoder.flush()).unwrap();
    let (header, mebibyte) = encoder.get_ref().split_at(10);
    let file = [header, &mebibyte.repeat((limits::INFLATED_BYTES >> 20) + 1)].concat();
    let too_much =
        StructureError::TooMuch { limit: limits::INFLATED_BYTES, what: "bytes once unpacked" };
    assert!(peak_bytes(|| assert_eq!(read(&file), Err(too_much))) < 40 << 20);
}

#[test]
fn a_huge_size_or_a_flood_of_values_is_refused_before_it_is_held() {
    let huge = mcedit_with([4096; 3], &[(1, 0)], nbt!({}));
    let count = limits::DATA_VALUES as i32 / 2;
    let list = [&b"\x0a\0\0\x09\0\x0cTileEntities\x0a"[..], &count.to_be_bytes()].concat();
    let flood =
        [list, vec![0; count as usize], mcedit_with([1; 3], &[(1, 0)], nbt!({}))[3..].into()];
    let flood = flood.concat();
    assert!(peak_bytes(|| assert!(matches!(read(&huge), Err(StructureError::Size(_))))) < 1 << 20);
    let is_refused = || assert!(matches!(read(&flood), Err(StructureError::TooMuch { .. })));
    assert!(peak_bytes(is_refused) < 1 << 20);
}
