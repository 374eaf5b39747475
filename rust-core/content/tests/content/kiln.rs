//! The bundled ruin.

#[path = "../../examples/kiln/design.rs"]
mod design;

use std::collections::BTreeSet;

use quarry_content::bundled::install;
use quarry_protocol::BlockPos;

use crate::folder::Folder;

const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

#[test]
fn the_committed_file_is_what_the_design_builds() {
    let read = |bytes| quarry_structure::read(bytes).unwrap();
    let designed = design::kiln().to_nbt(design::DATA_VERSION).unwrap();
    assert!(
        read(include_bytes!("../../../../content/templates/kiln/structure.nbt")) == read(&designed),
        "run `cargo run -p quarry-content --example kiln`"
    );
}

#[test]
fn a_player_can_walk_from_the_gate_to_every_spawn_point_and_chest() {
    let folder = Folder::empty();
    install(folder.path()).unwrap();
    let kiln = &folder.clean().templates["kiln"];
    let is_open = |pos: BlockPos, above| {
        kiln.structure.state(pos.offset(0, above, 0)).is_some_and(|state| {
            state.is_air()
                || ["fern", "short_grass", "carpet"].iter().any(|n| state.name.ends_with(n))
        })
    };
    let (mut floor, mut next) = (BTreeSet::new(), vec![BlockPos::new(10, 0, 20)]);
    while let Some(pos) = next.pop() {
        if !is_open(pos, 0) && is_open(pos, 1) && is_open(pos, 2) && floor.insert(pos) {
            next.extend(STEPS.map(|(x, z)| pos.offset(x, 0, z)));
        }
    }
    for point in &kiln.blueprint.spawn_points {
        // A wither skeleton is more than two blocks tall.
        assert!(floor.contains(&point.pos) && is_open(point.pos, 3), "{}", point.id);
    }
    for chest in &kiln.blueprint.chests {
        let is_beside_floor =
            STEPS.iter().any(|&(x, z)| floor.contains(&chest.pos.offset(x, -1, z)));
        assert!(is_beside_floor && is_open(chest.pos, 1), "{}", chest.id);
    }
}
