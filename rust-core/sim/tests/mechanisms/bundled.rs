//! The mechanisms of the bundled ruins.

use quarry_sim::PluginFolder;

use super::*;

fn awake(template: &str) -> (Server, AnchorId) {
    let folder = PluginFolder::empty().unwrap();
    folder.write("config.yml", std::fs::read(Pack::path().join("config.yml")).unwrap()).unwrap();
    let mut server = Server::new(folder, Options::default());
    server.tick();
    let id = server.build(template, server.at(0, 63, 0));
    server.arrive(ADA);
    (server, id)
}

fn find(server: &mut Server, id: AnchorId, block: &str) -> Vec<Place> {
    let anchor = server.anchor(id).unwrap();
    server.blocks_in(anchor.world, anchor.bounds, block)
}

fn finish_stage(server: &mut Server) {
    let mobs: Vec<_> = server.mobs().iter().map(|mob| mob.id).collect();
    mobs.into_iter().for_each(|mob| server.kill(mob, ADA));
    server.wait(seconds(2));
}

#[test]
fn the_kiln_heats_up_and_cools_and_its_pot_pays() {
    let (mut server, id) = awake("kiln");
    assert_eq!(find(&mut server, id, "lodestone").len(), 1);
    let mut magma = Vec::new();
    for _ in 0..3 {
        finish_stage(&mut server);
        magma.push(find(&mut server, id, "magma_block").len());
    }
    assert_eq!((magma, server.state(id)), (vec![0, 6, 0], AnchorState::Cleared));
    assert!(is(&server, [18, 64, 19], "decorated_pot") && server.mine(ADA, server.at(18, 64, 19)));
    server.wait(seconds(2));
    assert_eq!((server.has(ADA, "gold_nugget"), server.count("silverfish")), (12, 3));
}

#[test]
fn the_crypts_lanterns_help_against_its_lord() {
    let (mut server, id) = awake("crypt");
    let lanterns = find(&mut server, id, "soul_lantern");
    (0..2).for_each(|_| finish_stage(&mut server));
    let broken = lanterns.into_iter().filter(|lantern| server.mine(ADA, *lantern)).count();
    server.wait(seconds(1));
    assert_eq!(broken, 2);
    assert!(["strength", "resistance"].iter().all(|it| server.player(ADA).effect(it).is_some()));
}

#[test]
fn the_temples_idol_heals() {
    let (mut server, id) = awake("temple");
    let lights = find(&mut server, id, "ochre_froglight");
    let heart = lights.into_iter().min_by_key(|place| place.pos.y).unwrap();
    server.click(ADA, heart);
    server.wait(seconds(1));
    assert_eq!(server.player(ADA).effect("regeneration").map(|it| it.amplifier), Some(1));
}
