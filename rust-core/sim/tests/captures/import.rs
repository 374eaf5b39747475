//! `/qr import`.

use super::*;

const SHRINE: &[u8] = include_bytes!("../../../../docs/tutorial-cli/shrine.schem");

fn library() -> Server {
    let post = structure([1, 2, 1], "bricks", &[]).to_nbt(4189).unwrap();
    let pack = Pack::new().file("schematics/Old Shrine.schem", SHRINE).file("secret.nbt", &post);
    let pack = pack.file("schematics/post.nbt", &post).file("schematics/post.schem", &SHRINE[..99]);
    studio(pack)
}

#[test]
fn a_file_becomes_a_template_that_can_be_used_at_once() {
    let mut server = library();
    assert_eq!(server.complete(ADA, "/qr import "), ["Old_Shrine.schem", "post.nbt", "post.schem"]);
    assert_eq!(server.complete(ADA, "/qr import post.nbt a sky_e"), ["sky_end"]);
    assert_says(&mut server, "/qr import old_shrine shrine surface_desert", "shrine is ready");
    server.build("shrine", server.at(0, 63, 0));
    assert!(server.block(server.at(6, 65, 1)).matches(&Block::of("chest[facing=south]")));
    let read = |file: &str| fs::read(server.folder.path().join(file)).unwrap();
    assert!(
        read("templates/shrine/structure.schem") == SHRINE
            && read("schematics/Old Shrine.schem") == SHRINE
    );
    assert!(
        String::from_utf8(read("templates/shrine/template.yml"))
            .unwrap()
            .contains("\n  profile: surface_desert\n")
    );
    assert_says(&mut server, "/qr import post.nbt post", "post is ready");
}

#[test]
fn a_file_that_is_missing_damaged_or_elsewhere_writes_nothing() {
    let mut server = library();
    let before = templates(&server);
    for (arguments, why) in [
        ("old_shrien.schem a", "Did you mean Old_Shrine.schem?"),
        ("post a", "post.nbt, post.schem?"),
        ("post.schem a", "cut off"),
        ("../secret.nbt a", "in schematics/"),
        ("post.nbt crypt", "taken"),
        ("post.nbt ../a", "cannot be an id"),
        ("post.nbt", "Usage"),
    ] {
        assert_says(&mut server, &format!("/qr import {arguments}"), why);
    }
    assert_eq!(templates(&server), before);
}
