//! The ruins that a new server starts with.

use std::collections::BTreeSet;

use quarry_sim::PluginFolder;

use crate::support::*;

const NO_RUINS: &str = "generation: { enabled: false }";

/// With the bundled content, and nothing growing by itself.
fn quiet_server() -> Server {
    Server::new(folder_with(NO_RUINS), Options::default())
}

/// The bundled content, without the ancient sites that would change the land.
fn folder_with(config: &str) -> PluginFolder {
    let folder = PluginFolder::empty().unwrap();
    folder.write("config.yml", format!("{NO_SITES}\n{config}")).unwrap();
    folder
}

/// Ada stands in the middle, which wakes a ruin of any size.
fn enter(server: &mut Server, id: AnchorId) {
    let centre = server.anchor(id).unwrap().bounds.centre();
    server.walk(ADA, centre.x, centre.y, centre.z);
}

#[test]
fn each_can_be_won_across_a_restart_and_removed_with_no_complaint() {
    let mut server = quiet_server();
    let templates = server.complete(CONSOLE, "/qr spawn ");
    assert_ne!(templates.len(), 0);
    server.join(ADA, server.at(-3, 64, -3));
    for (template, rotation) in templates.iter().zip(Rotation::ALL.into_iter().cycle()) {
        println!("{template}, turned {rotation:?}");
        let id = server.build_turned(template, server.at(0, 63, 0), rotation);
        enter(&mut server, id);
        let (land, mobs) = (server.land(), server.mobs().len());
        server.crash();
        // Nothing was ever saved, so each earlier ruin's restore is gone through again first.
        server.wait(seconds(30));
        server.assert_land(&land, &format!("{template} after a crash"));
        assert!(mobs > 0 && server.mobs().len() == mobs, "{template}: {mobs} mobs before");
        server.clear(ADA, id);
        server.remove(id);
        assert_eq!((server.changed_blocks(), server.complaints()), (vec![], vec![]), "{template}");
    }
}

#[test]
fn those_that_a_walk_finds_are_varied_can_be_won_and_give_the_land_back() {
    let options = Options { landscape: Landscape::Varied, seed: 2, ..Options::default() };
    let mut server = Server::new(folder_with(""), options);
    server.join(ADA, server.at(0, 200, 0));
    server.explore(ADA, 3000);
    server.folder.write("config.yml", format!("{NO_SITES}\n{NO_RUINS}")).unwrap();
    server.run(CONSOLE, "/qr reload");
    server.wait(minutes(1));
    let ruins = server.ruins();
    let kinds: BTreeSet<_> = ruins.iter().map(|it| &it.template).collect();
    assert!(ruins.len() >= 5 && kinds.len() >= 3, "{ruins:#?}");
    for ruin in &ruins {
        println!("{ruin:?}");
        enter(&mut server, ruin.id);
        server.clear(ADA, ruin.id);
        server.remove(ruin.id);
    }
    server.assert_land(&Land::new(), "after the removals");
    assert_eq!(server.complaints(), [""; 0]);
}

#[test]
fn the_nether_and_the_end_grow_their_own() {
    for (landscape, x, template) in
        [(Landscape::Nether, 0, "forge"), (Landscape::End, 1500, "henge")]
    {
        let options = Options { landscape, seed: 1, ..Options::default() };
        let mut server = Server::new(folder_with(""), options);
        (0..4).for_each(|step| server.visit(x + step * 600, 0));
        let ruins = server.ruins();
        assert!(!ruins.is_empty(), "{}", server.say(CONSOLE, &format!("/qr why {template}")));
        for ruin in ruins {
            assert_eq!(ruin.template, template);
            enter(&mut server, ruin.id);
            server.clear(ADA, ruin.id);
        }
    }
}

#[test]
fn genstruct_lists_a_seeds_rooms_and_then_builds_them() {
    let mut server = quiet_server();
    server.join(ADA, server.at(0, 64, 0));
    server.player_mut(ADA).op = true;
    let mut plan = |seed: u32| {
        let before = server.told(ADA).count();
        server.run(ADA, &format!("/qr genstruct undercroft dry {seed}"));
        server.wait(seconds(1));
        server.told(ADA).skip(before).map(str::to_owned).collect::<Vec<_>>()
    };
    let (first, again, other) = (plan(7), plan(7), plan(8));
    assert!(first.len() > 4 && first == again && first[1..] != other[1..], "{first:#?}");
    assert_eq!(server.changed_blocks().len(), 0);

    server.run(ADA, "/qr genstruct undercroft 7");
    server.wait(seconds(10));
    let [ruin] = &server.ruins()[..] else { panic!("one ruin is built") };
    let size = ruin.bounds.size();
    assert!(first[0].contains(&format!("{} x {} x {}", size.x, size.y, size.z)), "{}", first[0]);
    server.restart();
    server.wait(seconds(3));
    assert_ne!(server.mobs().len(), 0);
    server.remove(ruin.id);
    assert_eq!(server.changed_blocks().len(), 0);
    assert!(server.say(ADA, "/qr genstruct cellar").contains("Loaded: undercroft"));
}
