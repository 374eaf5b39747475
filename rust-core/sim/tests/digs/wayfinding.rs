use super::*;

const MAP: &str = "quarryruins:ruin_map";

#[test]
fn the_warning_the_discovery_and_nearest_ignore_height() {
    let mut dig = Dig::new(CATACOMB);
    let centre = dig.floor(0).vault;
    let mut heard_at =
        |east| dig.hear(BOB, |dig| dig.go(BOB, BlockPos::new(centre.x + east, 300, centre.z)));
    assert_eq!(heard_at(49), "");
    assert_in(&heard_at(48), "Something ancient lies near");
    assert_eq!(heard_at(52) + &heard_at(40), "");
    assert_in(&heard_at(16), "You have discovered Catacomb #1");
    assert_in(&dig.say(BOB, "/ruin nearest"), "Catacomb #1, 16 blocks away");
}

#[test]
fn nearest_is_vague_about_an_undiscovered_site_and_passes_over_a_spent_one() {
    let mut dig = Dig::among(2, OBSERVATORY, "layout: {strata: 1}");
    assert_in(&dig.say(ADA, "/ruin nearest"), "beneath your feet");
    dig.excavate(ADA, 0..1);
    let (here, other) = (dig.floor(0).stand, dig.sites().remove(1).floors[0].vault);
    let distance = here.distance(BlockPos { y: here.y, ..other }).round();
    assert_in(
        &dig.say(ADA, "/ruin nearest"),
        &format!("is {distance} blocks away, somewhere to the"),
    );
}

#[test]
fn a_map_binds_to_an_undiscovered_site_else_an_unlooted_one_else_any() {
    let mut dig = Dig::among(2, OBSERVATORY, "");
    let (first, second) = (dig.site.clone(), dig.sites().remove(1));
    let bind = |dig: &mut Dig| {
        dig.player_mut(ADA).inventory_mut().clear();
        dig.give(ADA, MAP, 1);
        dig.use_held(ADA, MAP)
    };
    assert_in(&bind(&mut dig), "Observatory #2");
    dig.site = second;
    dig.excavate(ADA, 0..1);
    assert_in(&dig.use_held(ADA, MAP), "Observatory #2");
    assert_in(&bind(&mut dig), "Observatory #1");
    assert_in(&dig.player(ADA).inventory().find(MAP).unwrap().lore[0], "Observatory #1");
    dig.site = first;
    dig.excavate(ADA, 0..1);
    assert_in(&bind(&mut dig), "Observatory #1");
    assert_eq!(dig.has(ADA, MAP), 1);
}

#[test]
fn with_no_site_a_map_stays_blank() {
    let mut server = Pack::new().start();
    server.arrive(ADA);
    assert!(server.give(ADA, MAP, 1) && server.hold(ADA, MAP));
    let before = server.player(ADA).inventory().stacks().to_vec();
    server.use_item(ADA, false);
    server.wait(seconds(1));
    assert_eq!(server.times_told(ADA, "This world has no ancient site"), 1);
    assert_eq!(server.player(ADA).inventory().stacks(), before);
}
