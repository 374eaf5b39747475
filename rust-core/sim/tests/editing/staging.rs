//! What is previewed, and what is built from it.

use std::collections::BTreeMap;

use quarry_protocol::Action;
use quarry_sim::PluginFolder;

use super::*;

fn staged(pack: Pack, template: &str) -> Server {
    let mut server = pack.start();
    admin(&mut server, ADA);
    server.player_mut(ADA).aim = Some(server.at(5, 63, 5));
    server.say(ADA, &format!("/qr stage start {template}"));
    server
}

fn preview(server: &Server) -> BTreeMap<BlockPos, Block> {
    server.player(ADA).preview().map(|(pos, block)| (pos, block.clone())).collect()
}

#[test]
fn a_procedural_ruin_is_built_as_it_was_previewed_in_each_rotation() {
    let folder = PluginFolder::empty().unwrap();
    let cap = "staging: { preview-cap: 200000 }";
    folder
        .write("config.yml", format!("generation: {{ enabled: false }}\n{cap}\n{NO_SITES}"))
        .unwrap();
    let mut server = Server::new(folder, Options { view_chunks: 5, ..Options::default() });
    admin(&mut server, ADA);
    for (degrees, template) in [(0, "tower"), (90, "crypt"), (180, "undercroft"), (270, "temple")] {
        server.walk(ADA, degrees * 4, 120, 0);
        server.player_mut(ADA).aim = Some(server.at(degrees * 4, 63, 0));
        for line in [&format!("start {template}"), &format!("rotate {degrees}"), "move 3 0 -2"] {
            server.say(ADA, &format!("/qr stage {line}"));
        }
        server.wait(seconds(6));
        let shown = preview(&server);
        assert!(shown.values().filter(|it| !it.is_air()).count() > 300, "{template}");
        assert!(server.say(ADA, "/qr stage confirm").contains("Building"));
        let ruin = server.anchors().pop().unwrap();
        assert!(server.finish_work(ruin.id));
        assert_eq!(ruin.rotation.degrees(), degrees as u32);
        for (pos, block) in shown {
            assert_eq!(server.block(server.at(pos.x, pos.y, pos.z)), block, "{template} at {pos}");
        }
        assert_eq!(preview(&server).len(), 0);
    }
}

#[test]
fn a_large_preview_keeps_its_cap_and_its_pace_and_shows_the_outside_first() {
    let pack = Pack::new()
        .structure("cube", &structure([40, 40, 40], "stone", &[]))
        .file("config.yml", "generation: { enabled: false }\nstaging: { preview-cap: 9000 }")
        .with(|options| options.record_actions = true);
    let mut server = staged(pack, "cube");
    let mut seen = server.actions().len();
    server.run(ADA, "/qr stage move 1 0 0");
    for _ in 0..100 {
        server.tick();
        let shown = server.actions()[seen..].iter().map(|action| match action {
            Action::Preview { blocks, .. } => blocks.cells.iter().filter(|it| **it != 0).count(),
            _ => 0,
        });
        assert!(shown.sum::<usize>() <= 1024);
        seen = server.actions().len();
    }
    let (shown, inside) = (
        preview(&server),
        Bounds::with_size(BlockPos::new(-13, 64, -14), BlockPos::new(38, 38, 38)),
    );
    assert_eq!(shown.len(), 9000);
    assert!(shown.keys().all(|pos| inside.grown(1).contains(*pos) && !inside.contains(*pos)));
    assert!(server.times_told(ADA, "Only 9000 of its blocks") > 0);
}

#[test]
fn a_refused_confirmation_keeps_the_preview() {
    let mut server = staged(Pack::new(), "crypt");
    let id = server.build("camp", server.at(2, 63, 2));
    assert!(server.say(ADA, "/qr stage confirm").contains(&format!("would overlap ruin {id}")));
    assert!(server.say(ADA, "/qr stage move 0 400 0").contains("would reach from y 463"));
    server.run(ADA, "/qr stage move 40 -400 0");
    assert!(server.say(ADA, "/qr stage confirm").contains("at 40 63 0"));
    assert!(server.say(ADA, "/qr stage confirm").contains("Nothing is staged"));
}

#[test]
fn a_confirmation_waits_for_a_ruin_that_is_being_drawn_up() {
    let variants = "variants: [{ id: v, x: 2, y: 1, z: 2, options: [camp] }]";
    let mut server = staged(Pack::new().room("hall", "", variants), "hall");
    server.run(ADA, "/qr stage move 30 0 0");
    server.run(ADA, "/qr stage confirm");
    assert!(server.say(ADA, "/qr stage confirm").contains("Building"));
    assert_eq!(server.anchors().len(), 1);
    assert!(server.anchors()[0].bounds.min.x > 20);
}

#[test]
fn a_preview_comes_back_with_its_viewer_and_ends_when_they_quit() {
    let mut server = staged(Pack::new(), "crypt");
    let whole = preview(&server);
    assert_eq!(whole.len(), 11 * 6 * 11);
    server.walk(ADA, 2000, 64, 0);
    assert_eq!(preview(&server).len(), 0);
    server.walk(ADA, 5, 64, -10);
    assert_eq!((preview(&server), server.player(ADA).markers().count()), (whole, 1));
    server.quit(ADA);
    admin(&mut server, ADA);
    assert!(server.say(ADA, "/qr stage here").contains("Nothing is staged"));
    assert_eq!((preview(&server).len(), server.player(ADA).markers().count()), (0, 0));
}

#[test]
fn a_reload_previews_the_new_template_or_ends_the_preview() {
    let mut server =
        staged(Pack::new().structure("post", &structure([1, 1, 1], "stone", &[])), "post");
    let gold = structure([1, 1, 1], "gold_block", &[]).to_nbt(4189).unwrap();
    server.folder.write("templates/post/structure.nbt", gold).unwrap();
    server.say(ADA, "/qr reload");
    assert_eq!(preview(&server), [(BlockPos::new(5, 63, 5), Block::of("gold_block"))].into());
    fs::remove_dir_all(server.folder.path().join("templates/post")).unwrap();
    assert!(server.say(ADA, "/qr reload").contains("its preview has ended"));
    assert_eq!(preview(&server).len(), 0);
}

#[test]
fn bad_input_moves_nothing() {
    let mut server = staged(Pack::new(), "crypt");
    let before = preview(&server);
    for (line, wanted) in [
        ("move 1 2", "Usage: /qr stage move"),
        ("move 1 up 2", "up is not a whole number"),
        ("move 99999 0 0", "from -1024 to 1024"),
        ("rotate 45", "45 is not a rotation"),
        ("start cript", "Did you mean crypt?"),
        ("confrim", "Did you mean /qr stage confirm?"),
    ] {
        let answer = server.say(ADA, &format!("/qr stage {line}"));
        assert!(answer.contains(wanted), "{line}: {answer}");
    }
    assert_eq!(preview(&server), before);
    assert!(server.say(CONSOLE, "/qr stage start crypt").contains("Only a player"));
}
