//! New templates, as `/qr save`, `/qr import` and `quarry new` write them.

use std::fs;

use quarry_content::{
    Caveat, CreateError, Created, Goal, IdFault, NewTemplate, Source, TemplateId, bundled,
    load_with,
};
use quarry_protocol::BlockPos;

use crate::bundled::files;
use crate::folder::{BLUEPRINT, CATALOG, Folder, TEMPLATE, block, floor, solid};
use crate::markers::row_of_signs;
use crate::schemas::assert_valid;

fn create(
    folder: &Folder,
    id: &str,
    profile: Option<&str>,
    source: Source,
) -> Result<Created, CreateError> {
    let (id, profile) = (TemplateId::new(id).unwrap(), profile.map(str::to_owned));
    NewTemplate { id, profile, source }.create(folder.path(), &CATALOG)
}

fn signs(signs: &[&str]) -> Vec<u8> {
    row_of_signs(signs).to_nbt(4189).unwrap()
}

#[test]
fn an_overlay_counts_in_place_of_a_file_and_beside_the_others() {
    let folder = Folder::new();
    let before = files(folder.path());
    let overlay = [
        (TEMPLATE.to_owned(), b"display: Draft".to_vec()),
        (BLUEPRINT.to_owned(), b"cores: {x: 1, y: 1, z: 1}".to_vec()),
        ("templates/yard/structure.nbt".to_owned(), floor()),
    ];
    let content = load_with(folder.path(), &CATALOG, &overlay).content;
    let keep = &content.templates["keep"];
    assert_eq!(
        (&*keep.display, keep.blueprint.cores.len(), content.templates.len()),
        ("Draft", 1, 2)
    );
    assert_eq!(files(folder.path()), before);
}

#[test]
fn an_id_is_a_word_that_every_file_system_takes() {
    for id in [
        "", "..", "../x", "a/b", "a\\b", "c:", "/etc", "a b", "a.", ".a", "_a", "-a", "a*", "a\0",
        "§a",
    ] {
        assert_eq!(TemplateId::new(id), Err(IdFault::Signs), "{id}");
    }
    for id in ["con", "NUL", "Com1", "lpt²"] {
        assert_eq!(TemplateId::new(id), Err(IdFault::Reserved), "{id}");
    }
    assert_eq!(TemplateId::new(&"a".repeat(49)), Err(IdFault::TooLong));
    for id in ["Old-Mill_2", "古塔", "7", "console", "com10", "null"] {
        let folder = Folder::empty();
        create(&folder, id, None, Source::Starter).unwrap();
        assert!(folder.clean().templates.contains_key(&id.to_lowercase()), "{id}");
    }
}

#[test]
fn it_loads_clean_and_fits_its_schemas_with_every_example_off_or_on() {
    for source in [Source::Starter, Source::Saved(floor())] {
        let folder = Folder::empty();
        bundled::install(folder.path()).unwrap();
        create(&folder, "old_mill", None, source).unwrap();
        let plain = folder.clean().templates["old_mill"].clone();
        assert_eq!(
            (&*plain.display, &plain.placement, &plain.foundation),
            ("§6Old Mill", &None, &None)
        );

        for file in ["template", "blueprint"] {
            let path = folder.path().join(format!("templates/old_mill/{file}.yml"));
            let text = fs::read_to_string(&path).unwrap();
            let is_example = |line: &str| {
                line.trim()
                    .strip_prefix('#')
                    .is_some_and(|it| !it.is_empty() && !it.starts_with(' '))
            };
            let lines = text
                .lines()
                .map(|it| if is_example(it) { it.replacen('#', "", 1) } else { it.to_owned() });
            fs::write(path, lines.collect::<Vec<_>>().join("\n")).unwrap();
        }
        let full = folder.clean().templates["old_mill"].clone();
        assert!(
            full.placement.is_some()
                && full.clear_table.is_some()
                && full.blueprint.chests.len() == 1
        );
        assert!(matches!(&full.blueprint.goal, Goal::Stages(stages) if stages.len() == 2));
        assert_valid(folder.path());
    }
}

#[test]
fn a_profile_makes_it_grow_and_one_on_land_gives_it_a_foundation() {
    let folder = Folder::empty().with("config.yml", "generation.director.weights: hut");
    create(&folder, "hut", Some("surface_desert"), Source::Starter).unwrap();
    let cloud = create(&folder, "cloud", Some("Sky-End"), Source::Starter).unwrap();
    assert!(matches!(cloud.caveats[..], [Caveat::NotWeighted]));
    let templates = folder.clean().templates;
    let shape = |id: &str| (templates[id].placement.is_some(), templates[id].foundation.is_some());
    assert_eq!([shape("hut"), shape("cloud")], [(true, true), (true, false)]);
}

#[test]
fn a_refusal_changes_nothing() {
    let folder = Folder::new()
        .with("templates/Broken/template.yml", "id: alias\nrespawn: soon")
        .with("templates/_off/template.yml", "")
        .with("templates/old-mill/notes.txt", "");
    let before = files(folder.path());
    for id in ["KEEP", "broken", "alias", "off", "old_mill"] {
        assert!(
            matches!(create(&folder, id, None, Source::Starter), Err(CreateError::Taken(_))),
            "{id}"
        );
    }
    let refusal =
        |profile, source| format!("{:?}", create(&folder, "new", profile, source).unwrap_err());
    assert!(
        refusal(Some("surface_dessert"), Source::Starter)
            .contains("Did you mean `surface_desert`?")
    );
    assert!(refusal(Some("a\n  weight: 1"), Source::Starter).contains("there is no profile"));
    assert!(refusal(None, Source::Imported(floor()[..40].to_vec())).contains("CutOff"));
    assert!(
        refusal(None, Source::Saved(signs(&["[mob]|zombee"]))).contains("Did you mean `zombie`?")
    );
    assert_eq!(files(folder.path()), before);
}

#[test]
fn what_a_crash_left_is_neither_loaded_nor_kept() {
    let folder = Folder::empty().with("templates/.saving/structure.schem", "half");
    assert!(folder.clean().templates.is_empty());
    create(&folder, "hut", None, Source::Starter).unwrap();
    let names: Vec<_> = files(&folder.path().join("templates")).into_keys().collect();
    assert_eq!(
        names,
        ["hut/blueprint.yml", "hut/structure.nbt", "hut/template.yml"]
            .map(std::path::PathBuf::from)
    );
}

#[test]
fn signs_that_name_stages_make_them() {
    let folder = Folder::empty();
    let created =
        create(&folder, "hut", None, Source::Saved(signs(&["[mob]|husk|2", "[mob]|stray||2"])));
    assert_eq!(created.unwrap().markers, 2);
    let Goal::Stages(stages) = folder.clean().templates["hut"].blueprint.goal.clone() else {
        panic!()
    };
    assert_eq!((stages[0].kills["minecraft:husk"], stages[1].kills["minecraft:stray"]), (2, 1));
}

#[test]
fn a_strangers_file_is_made_to_load_and_its_owner_is_told_how() {
    let mut house = row_of_signs(&["[Spawn]|Click to go home"]);
    for (x, state) in (1..).zip(["mymod:lamp", "block_of_tomorrow", "barrier", "bedrock"]) {
        house.set(BlockPos::new(x, 1, 0), &block(state));
    }
    let folder = Folder::empty();
    let created =
        create(&folder, "house", None, Source::Imported(house.to_nbt(4189).unwrap())).unwrap();
    let [Caveat::SignsAreText(errors), Caveat::MarkerBlocks(2), Caveat::UnknownBlocks(names)] =
        &created.caveats[..]
    else {
        panic!("{:?}", created.caveats);
    };
    assert!(
        errors[0].message.contains("unknown mob")
            && names[..] == ["block_of_tomorrow", "mymod:lamp"]
    );
    let placed = folder.clean().templates["house"].structure.clone();
    let row =
        [0, 1, 2, 3, 4].map(|x| placed.state(BlockPos::new(x, 1, 0)).map(|it| it.id().to_owned()));
    assert_eq!(
        row.each_ref().map(Option::as_deref),
        [Some("oak_sign"), Some("air"), Some("air"), Some("air"), None]
    );
}

#[test]
fn a_template_can_keep_its_barriers_whatever_the_setting() {
    let folder = Folder::new().with_part("keep", &solid((1, 1, 1), "barrier"), "");
    let keep = folder.with(TEMPLATE, "structure: {marker-blocks: no}").keep();
    assert_eq!(keep.structure.palette(), [block("barrier")]);
}
