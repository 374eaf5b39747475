use std::collections::BTreeSet;

use quarry_content::Goal;
use quarry_protocol::{BlockPos, Bounds};
use quarry_structure::Structure;

use crate::folder::{BLUEPRINT, Folder, TEMPLATE, assert_sound, block, compose, solid};

const NORTH: &str = "{side: north, x: 2, y: 1, z: 0}";
const SOUTH: &str = "{side: SOUTH, x: 2, y: 1, z: 4}";
const EAST: &str = "{side: east, x: 4, y: 1, z: 2}";

/// 5 x 4 x 5, with a doorway two high at each of these columns.
fn room(doors: &[(i32, i32)]) -> Structure {
    let mut room = solid((5, 4, 5), "stone");
    room.fill(Bounds::with_size(BlockPos::new(1, 1, 1), BlockPos::new(3, 2, 3)), &block("air"));
    for &(x, z) in doors {
        room.fill(Bounds::with_size(BlockPos::new(x, 1, z), BlockPos::new(1, 2, 1)), &block("air"));
    }
    room
}

/// `keep`, made of the palette `vaults`. `N`, `S` and `E` in it stand for connectors.
fn with_palette(palette: &str) -> Folder {
    let mut end = room(&[(2, 0)]);
    end.set(BlockPos::new(1, 1, 3), &block("barrel[facing=north]"));
    let hoard = "loot-chests: {id: hoard, x: 1, y: 1, z: 3, loot-table: prize}\n\
                 spawn-points: {x: 2, y: 0, z: 2, mob: witch, stage: 2}";
    let guard = "spawn-points: {id: guard, x: 2, y: 0, z: 2, mob: husk}";
    let palette =
        palette.replace('N', NORTH).replace('E', EAST).replace("[S", &format!("[{SOUTH}"));
    Folder::new()
        .with(TEMPLATE, "structure: {palette: Vaults}")
        .with("palettes/vaults.yml", palette)
        .with_part("hall", &room(&[(2, 0), (2, 4)]), guard)
        .with_part("fork", &room(&[(2, 0), (2, 4), (4, 2)]), "")
        .with_part("end", &end, hoard)
        .with_part("plug", &solid((5, 4, 1), "bricks"), "")
}

fn names(pieces: &[(String, Bounds)]) -> Vec<&str> {
    pieces.iter().map(|(id, _)| id.as_str()).collect()
}

#[test]
fn a_dead_end_is_taken_back_until_the_rooms_are_all_there() {
    let keep = with_palette(
        "max-rooms: 9\nstart: end\ntiles: [{template: end, weight: 99, connectors: N}, \
         {template: hall, connectors: [S, N]}]",
    )
    .keep();
    for seed in 0..20 {
        assert_eq!(names(&compose(&keep, seed).pieces)[1..8], ["hall"; 7]);
    }
}

#[test]
fn a_turned_room_turns_its_blocks_and_entries() {
    let keep = with_palette(
        "start: fork\ntiles: [{template: fork, weight: 0, connectors: E}, {template: end, connectors: N}]",
    )
    .keep();
    let ruin = compose(&keep, 0);
    assert_eq!(
        (ruin.origin, ruin.structure.size()),
        (BlockPos::default(), BlockPos::new(10, 4, 5))
    );
    let chest = &ruin.blueprint.chests[0];
    assert_eq!((&*chest.id, chest.pos), ("end#2/hoard", BlockPos::new(8, 1, 3)));
    assert_eq!(ruin.structure.state(chest.pos), Some(&block("barrel[facing=west]")));
}

#[test]
fn rooms_turn_only_where_that_is_asked_for_or_cannot_misalign_a_doorway() {
    let tiles =
        |end| format!("start: fork\ntiles: [{{template: fork, weight: 0, connectors: E}}, {end}]");
    let stuck = ["warning: `fork` joins no room", "warning: `end` joins no room"];
    with_palette(&format!("rotate: no\n{}", tiles("{template: end, connectors: N}")))
        .reports(&stuck);
    with_palette(&tiles("{template: end, connectors: {side: north, x: 1}}")).reports(&stuck);
    let asked = tiles("{template: end, rotate: yes, connectors: {side: north, x: 1}}");
    assert_eq!(compose(&with_palette(&asked).keep(), 0).pieces.len(), 2);
}

#[test]
fn a_room_that_must_be_there_is_at_the_far_end_and_the_goal_follows_the_layout() {
    let keep = with_palette(
        "max-rooms: 6\nstart: fork\ntiles: [{template: fork, weight: 0, connectors: E}, \
         {template: hall, connectors: [S, N]}, {template: end, min-count: 1, max-count: 1, connectors: N}]",
    )
    .with(BLUEPRINT, "objectives: {stages: [{kills: all}, {kills: all}]}")
    .keep();
    let ruin = compose(&keep, 3);
    assert_sound(&ruin);
    assert_eq!(names(&ruin.pieces), ["fork", "hall", "hall", "hall", "hall", "end"]);
    let Goal::Stages(stages) = ruin.blueprint.goal else { panic!("it has stages") };
    assert_eq!((stages[0].kills["minecraft:husk"], stages[1].kills["minecraft:witch"]), (4, 1));
}

#[test]
fn each_doorway_that_leads_nowhere_is_capped_or_walled_up() {
    let keep = with_palette(
        "max-rooms: 14\ntiles: [{template: fork, connectors: [S, N, E]}, \
         {template: plug, role: CAP, connectors: N}]",
    )
    .keep();
    let mut layouts = BTreeSet::new();
    for seed in 0..30 {
        let ruin = compose(&keep, seed);
        let state = |pos| ruin.structure.state(pos);
        for pos in
            ruin.structure.bounds().positions().filter(|&it| state(it) == Some(&block("air")))
        {
            let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)];
            assert!(
                sides.iter().all(|&(x, z)| state(pos.offset(x, 0, z)).is_some()),
                "{seed}: {pos}"
            );
        }
        assert!(names(&ruin.pieces).contains(&"plug"));
        layouts.insert(format!("{:?}", ruin.pieces));
    }
    assert!(layouts.len() > 25);
}

#[test]
fn a_penalty_makes_a_room_rarer_beside_itself() {
    let halls = |keys: &str| {
        let palette = format!(
            "start: hall\ntiles: [{{template: hall, weight: 20, {keys} connectors: [S, N]}}, \
             {{template: fork, connectors: [S, N]}}]"
        );
        let keep = with_palette(&palette).keep();
        (0..20).flat_map(|seed| compose(&keep, seed).pieces).filter(|(id, _)| id == "hall").count()
    };
    let counts = ["", "repetition-penalty: -19,", "no-repeat: true,"].map(halls);
    assert!(counts[0] > counts[1] + 30 && counts[1] > counts[2] + 15, "{counts:?}");
}

#[test]
fn a_palette_is_a_template_of_its_own_and_its_rooms_do_not_grow() {
    let content = with_palette("tiles: {template: hall, connectors: [S, N]}").clean();
    let vaults = content.template("palette:vaults").unwrap();
    assert_eq!(compose(vaults, 1).pieces.len(), 12);
    assert!(vaults.placement.is_none() && content.templates["hall"].placement.is_none());
}

#[test]
fn mistakes_are_named_where_they_are() {
    let broken = |palette, problem| {
        let content = with_palette(palette).reports(&["the palette `Vaults` has errors", problem]);
        assert!(content.palettes.is_empty() && !content.templates.contains_key("keep"));
    };
    broken("max-rooms: 3", "vaults.yml:1:1: error: this palette has no `tiles`");
    broken("tiles: {template: hal}", "vaults.yml:1:19: error: ...Did you mean `hall`?");
    broken("tiles: {template: keep}", "error: the template `keep` would hold itself");
    broken("start: end\ntiles: {template: hall}", "error: the start `end` is not among");
    broken("tiles: {template: hall, connectors: {side: nort}}", "Did you mean `NORTH`?");
    broken("tiles: {template: hall, connectors: {side: up, x: 5}}", "`x: 5` is outside the room");
    broken("max-rooms: 2\ntiles: {template: end, min-count: 3, connectors: N}", "need 3 rooms");
    broken("max-span: 4\ntiles: {template: end, connectors: N}", "`end` alone is 5 blocks wide");
    with_palette("tiles: {template: end, min-count: 3, connectors: N}")
        .reports(&["warning: some layouts have no place"]);
    with_palette("tiles: {template: hall, connectors: {side: south, x: 2, z: 5}}")
        .reports(&["warning: `z: 5` is not on this side, so it counts as 4"]);
}
