use std::fs;

use crate::Desk;
use crate::inspect::sample;

impl Desk {
    /// A plugin folder with the template `hut`, a loose copy of that, and a broken `kiln`.
    fn with_hut() -> Self {
        let blueprint = b"spawn-points: [{ x: 0, y: 0, z: 0, mob: zombie }]";
        Self::with(&[
            ("templates/Shack/template.yml", b"id: hut"),
            ("templates/Shack/structure.nbt", &sample()),
            ("templates/Shack/blueprint.yml", blueprint),
            ("loose/structure.nbt", &sample()),
            ("loose/blueprint.yml", blueprint),
            ("templates/kiln/template.yml", b"respawn: soon"),
        ])
    }

    #[track_caller]
    fn picture(&self, args: &str) -> Vec<u8> {
        let line = format!("render {args} --size 300 -o out.png");
        self.run(&line.split(' ').collect::<Vec<_>>(), 0, &["Drew ", "out.png"]);
        let file = fs::read(self.0.path().join("out.png")).unwrap();
        assert!(file.starts_with(b"\x89PNG"));
        file
    }
}

#[test]
fn a_template_is_found_by_id_or_by_folder() {
    let desk = Desk::with_hut();
    let hut = desk.picture("hut");
    for name in ["HUT", "hut --content .", "templates/Shack", "templates/Shack/", "loose"] {
        assert!(desk.picture(name) == hut, "{name}");
    }
    assert!(Desk::with(&[]).picture("kiln") != hut);
}

#[test]
fn each_option_changes_the_picture() {
    let desk = Desk::with_hut();
    let options = ["hut", "hut --no-marks", "hut --rotate 90", "templates/Shack/structure.nbt"];
    let mut pictures = options.map(|args| desk.picture(args)).to_vec();
    let bundled = ["kiln", "kiln --cutaway 1", "kiln --cutaway corner"];
    pictures.extend(bundled.map(|args| Desk::with(&[]).picture(args)));
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "picture {index} came before");
    }
}

#[test]
fn what_cannot_be_drawn_is_explained_and_nothing_is_written() {
    let desk = Desk::with_hut();
    let before = crate::files(desk.0.path());
    let cases: [(&str, i32, &[&str]); 10] = [
        ("hutt -o a.png", 1, &["no file or template `hutt`", "Did you mean `hut`?"]),
        ("kiln -o a.png", 1, &["`kiln` does not load", "templates/kiln/template.yml:1"]),
        ("gone.nbt -o a.png", 1, &["cannot read gone.nbt"]),
        ("loose/blueprint.yml -o a.png", 1, &["loose/blueprint.yml: ", "help: "]),
        (". -o a.png", 1, &["is a plugin folder", "--content"]),
        ("hut --content gone -o a.png", 1, &["cannot read the folder gone"]),
        ("hut -o loose/structure.nbt", 1, &["should end in .png"]),
        ("hut -o gone/a.png", 1, &["cannot write gone/a.png"]),
        ("hut --rotate 45 -o a.png", 2, &["0, 90, 180 or 270"]),
        ("hut --size 99999 -o a.png", 2, &["200..=4000"]),
    ];
    for (args, code, parts) in cases {
        desk.run(&format!("render {args}").split(' ').collect::<Vec<_>>(), code, parts);
    }
    assert!(crate::files(desk.0.path()) == before);
}

#[test]
fn the_seed_picks_the_ruin() {
    let desk = Desk::with(&[]);
    let [first, again, other] =
        [1, 1, 2].map(|seed| desk.picture(&format!("undercroft --seed {seed}")));
    assert!(first == again && first != other);
}

#[test]
fn a_site_is_drawn_whole_or_by_the_floor() {
    let desk = Desk::with(&[]);
    let options = ["", " --seed 1", " --stratum 0", " --stratum 3"];
    let mut pictures = options.map(|it| desk.picture(&format!("site:catacomb{it}"))).to_vec();
    pictures.extend(["site:shrine", "SITE:Observatory"].map(|args| desk.picture(args)));
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "picture {index} came before");
    }
    desk.run(&["render", "site:catacom", "-o", "a.png"], 1, &["`site:catacomb`?"]);
    desk.run(&["render", "kiln", "--stratum", "1", "-o", "a.png"], 1, &["only an ancient site"]);
}
