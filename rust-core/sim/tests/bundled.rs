//! The ruins that a new server starts with.

use quarry_sim::PluginFolder;

use crate::support::*;

/// With the bundled content, and nothing growing by itself.
fn quiet_server() -> Server {
    let folder = PluginFolder::empty().unwrap();
    folder.write("config.yml", "generation: { enabled: false }").unwrap();
    Server::new(folder, Options::default())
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
        server.wait(seconds(5));
        server.assert_land(&land, &format!("{template} after a crash"));
        assert!(mobs > 0 && server.mobs().len() == mobs, "{template}: {mobs} mobs before");
        server.clear(ADA, id);
        server.remove(id);
        assert_eq!((server.changed_blocks(), server.complaints()), (vec![], vec![]), "{template}");
    }
}
