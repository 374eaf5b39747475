//! A buried room of a listed structure becomes stratum 0, and is otherwise left as it was.

use super::*;

/// The chunk at 0 0, with a room in it whose floor is at that height.
fn with_room(key: &str, y: i32, size: [i32; 3], ancient: &str) -> (Server, Bounds) {
    let mut server = pack(AT_SPAWN, &format!("enabled: false, {ancient}")).start();
    let room = Bounds::with_size(BlockPos::new(1, y, 1), BlockPos::new(size[0], size[1], size[2]));
    server.add_structure(server.main_world(), key, &[room]);
    (server, room)
}

#[test]
fn each_archetype_is_fitted_into_the_room_and_the_rest_is_carved_under_it() {
    for archetype in ["catacomb", "sunken-shrine", "observatory"] {
        let biomes = format!("adopt: ['pack:tomb'], biomes: {{{archetype}: [plains]}}");
        let (mut server, room) = with_room("pack:tomb", 10, [15, 7, 15], &biomes);
        let site = server.generate().remove(0);
        assert_eq!((site.adopted.as_deref(), site.floors.len()), (Some("pack:tomb"), 4));
        server.assert_whole(&site);
        let hall = &site.floors[0];
        assert!(room.contains(hall.vault) && hall.stand.y == 11 && site.floors[1].room.max.y < 0);
        assert_eq!((hall.finds.len(), hall.plates.len(), site.finds.len()), (6, 2, 8));
        assert_eq!(hall.plug.is_some(), archetype == "sunken-shrine");
        assert_eq!(hall.braziers.len(), if archetype == "catacomb" { 4 } else { 0 });
        let is_wall = |pos: &BlockPos| !room.grown(-1).covers(pos.x, pos.z);
        let mut walls = room.positions().filter(is_wall).map(|pos| server.here(pos));
        assert!(walls.all(|it| server.block(it) == server.generated(it)), "{archetype}");
    }
}

#[test]
fn a_deep_room_has_as_many_strata_under_it_as_fit() {
    let (mut server, _) = with_room("ancient_city", -52, [15, 7, 15], "");
    let site = server.generate().remove(0);
    server.assert_whole(&site);
    assert_eq!(site.floors.len(), 2);
    assert_eq!(site.floors[1].descent, []);
}

#[test]
fn one_that_is_not_listed_too_small_or_not_buried_is_left_alone() {
    let rooms = [
        ("stronghold", 10, [15, 7, 15]),
        ("mineshaft", 10, [5, 5, 15]),
        ("mineshaft", 63, [15, 7, 15]),
    ];
    for (key, y, size) in rooms {
        let (mut server, _) = with_room(key, y, size, "");
        assert_eq!(server.generate(), [], "{key} at {y}");
        assert_eq!(server.changed_blocks(), []);
    }
}
