use fastnbt::{Value, nbt};
use quarry_protocol::BlockPos;
use quarry_structure::{Edit, Structure, block_entity_file, read, without_loot};

use crate::{bytes, gzip, inflated, sample, sample_with, state};

const CHEST: BlockPos = BlockPos::new(1, 0, 0);

fn structure() -> Structure {
    read(&bytes(&sample())).expect("the sample is whole").structure
}

#[test]
fn void_and_absent_cells_keep_the_terrain() {
    let file = read(&bytes(&sample())).unwrap();
    let row: Vec<_> =
        (0..4).map(|x| file.structure.state(BlockPos::new(x, 0, 0)).cloned()).collect();
    assert_eq!(row, [Some(state("stone")), Some(state("chest[facing=east]")), None, None]);
    assert_eq!((file.data_version, file.dropped.entities), (Some(3700), 1));
    assert_eq!(read(&gzip(&bytes(&sample()))), Ok(file));
}

#[test]
fn the_first_of_several_palettes_is_used() {
    let palette = |name: &str| nbt!([{ "Name": name }, { "Name": name }, { "Name": name }]);
    let palettes = Value::List(vec![palette("oak_planks"), palette("birch_planks")]);
    let structure = read(&sample_with("palettes", palettes)).unwrap().structure;
    assert_eq!(structure.palette(), [state("oak_planks")]);
}

#[test]
fn a_block_entity_is_a_structure_of_one_block_that_can_lose_its_loot() {
    let stripped = without_loot(structure().block_entity(CHEST).unwrap()).unwrap();
    let expected = nbt!({
        "DataVersion": 3700,
        "size": [1, 1, 1],
        "palette": [{ "Name": "minecraft:chest", "Properties": { "facing": "east" } }],
        "blocks": [{
            "pos": [0, 0, 0],
            "state": 0,
            "nbt": { "id": "minecraft:chest", "CustomName": "Hoard" },
        }],
        "entities": [],
    });
    assert_eq!(inflated(&stripped), expected);
    let whole = inflated(structure().block_entity(CHEST).unwrap());
    assert!(format!("{whole:?}").contains("minecraft:diamond"));
    assert_eq!(without_loot(b"not a file"), None);
}

#[test]
fn one_file_always_gives_the_same_bytes() {
    assert_eq!(structure().block_entity(CHEST), structure().block_entity(CHEST));
}

#[test]
fn a_built_structure_reads_back() {
    let mut built = Structure::new(BlockPos::new(2, 3, 4)).unwrap();
    let (at, barrel) = (BlockPos::new(1, 2, 3), state("barrel[facing=up]"));
    built.set(BlockPos::new(0, 1, 0), &state("stone"));
    built.set(at, &barrel);
    let data = nbt!({ "id": "minecraft:barrel", "owner": [I; 1, 2, 3, 4], "flags": [B; 1, 0] });
    built.set_block_entity(at, block_entity_file(&barrel, data, 4189).unwrap());
    assert_eq!(read(&built.to_nbt(4189).unwrap()).unwrap().structure, built);
}

#[test]
fn a_rename_keeps_block_entities_and_a_replacement_drops_them() {
    let (mut renamed, mut replaced) = (structure(), structure());
    renamed.edit_palette(|_| Edit::Rename(state("trapped_chest")));
    replaced.edit_palette(|_| Edit::Replace(state("air")));
    assert!(renamed.block_entity(CHEST).is_some());
    assert_eq!(replaced.block_entity(CHEST), None);
}
