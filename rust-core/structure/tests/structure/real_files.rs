//! Other projects' files, which are not kept in this repository.

use std::fs;
use std::path::Path;

use quarry_structure::{Format, StructureError, read};

#[test]
fn real_files_are_read_or_named() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/structures");
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        println!("real_files_are_read_or_named did not run: there is no ../shared/structures");
        return;
    };
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let bytes = fs::read(folder.join(row[0])).unwrap();
        if row[1] == Format::Bedrock.name() {
            assert_eq!(read(&bytes), Err(StructureError::Unsupported(Format::Bedrock)));
            continue;
        }
        let file = read(&bytes).unwrap_or_else(|error| panic!("{}: {error}", row[0]));
        let version = file.data_version.map_or("-".into(), |version| version.to_string());
        let (format, size) = (file.format.name(), file.structure.size());
        let found = format!("{format} {version} {size} {} {}", file.non_air, file.block_entities);
        assert_eq!(found, row[1..8].join(" "), "{}", row[0]);
        assert_eq!(read(&bytes[..bytes.len() / 2]), Err(StructureError::CutOff), "{}", row[0]);
    }
}
