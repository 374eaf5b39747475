//! Other projects' files, which are not kept in this repository.

use std::fs;
use std::path::Path;

use quarry_protocol::BlockPos;
use quarry_structure::{Format, StructureError, read};

#[test]
fn real_files_are_read_or_named() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/structures");
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        println!("real_files_are_read_or_named did not run: there is no ../shared/structures");
        return;
    };
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let result = read(&fs::read(folder.join(row[0])).unwrap());
        let format = match row[1] {
            "sponge" => Format::Sponge,
            "litematic" => Format::Litematica,
            "mcedit" => Format::McEdit,
            "mcstructure" => Format::Bedrock,
            _ => Format::Vanilla,
        };
        if format != Format::Vanilla {
            assert_eq!(result, Err(StructureError::Unsupported(format)), "{}", row[0]);
            continue;
        }
        let (file, number) = (result.unwrap(), |column: usize| row[column].parse::<i32>().unwrap());
        let cells = || file.structure.bounds().positions();
        let blocks = cells().filter_map(|pos| file.structure.state(pos));
        assert_eq!(file.data_version, Some(number(2)));
        assert_eq!(file.structure.size(), BlockPos::new(number(3), number(4), number(5)));
        assert_eq!(blocks.filter(|state| !state.is_air()).count() as i32, number(6));
        assert_eq!(
            cells().filter_map(|pos| file.structure.block_entity(pos)).count() as i32,
            number(7)
        );
    }
}
