use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use quarry_content::Content;
use quarry_content::limits;

use crate::folder::{BLUEPRINT, Folder, TABLE, TEMPLATE};

#[test]
fn a_file_that_is_too_large_is_not_read() {
    let folder = Folder::new().with(TEMPLATE, vec![b'#'; limits::FILE_BYTES + 1]);
    folder.reports(&["template.yml: error: ...larger than 4 MiB"]);
}

#[test]
fn nesting_is_refused_however_it_is_made() {
    let chain = (1..100).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1)).collect::<String>();
    for text in [
        format!("a: {}", "[".repeat(100_000)),
        "- ".repeat(100_000),
        format!("a0: &a0 x\n{chain}"),
        "a: &a [*a]".to_owned(),
    ] {
        Folder::new().with(TEMPLATE, text).reports(&["more than 64 levels of nesting"]);
    }
}

#[test]
fn aliases_cannot_multiply_without_bound() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(10));
    let text = format!("a0: &a0 x\n{}", (1..12).map(level).collect::<String>());
    Folder::new().with(TEMPLATE, text).reports(&["more than 250000 values"]);
}

#[test]
fn problems_beyond_the_limit_are_counted_and_still_fail_the_file() {
    let keys: String = (0..150).map(|n| format!("key{n}: 1\n")).collect();
    let loaded = Folder::new().with(TEMPLATE, keys + "respawn: soon").load();
    assert_eq!(loaded.diagnostics.len(), limits::DIAGNOSTICS_PER_FILE + 1);
    let last = loaded.diagnostics.last().unwrap().to_string();
    assert!(last.contains("error: 51 more problems"), "{last}");
    assert!(loaded.content.templates.is_empty());
}

#[test]
fn a_long_value_is_refused_in_a_short_message() {
    let loaded = Folder::new().with(TEMPLATE, format!("display: {}", "é".repeat(5000))).load();
    let rendered = loaded.diagnostics[0].render();
    assert!(rendered.contains("longer than 4096") && rendered.len() < 1000, "{rendered}");
}

const SAMPLES: [(&str, &str); 3] = [
    (TEMPLATE, "display: &6Keep\nrespawn: 1h30m\ntitles:\n  clear: \"&#ff0000{ruin}\"\n"),
    (TABLE, "rolls: 1-2\nentries:\n  - &e { item: bow, enchantments: [power 2] }\n  - <<: *e\n"),
    (
        BLUEPRINT,
        "spawn-points:\n  - { x: 1, y: 0, z: 1, mob: zombie, equipment: { hand: bow } }\n\
         objectives:\n  stages:\n    - { stage: 1, kills: { zombie: 1 } }\n\
         loot-chests: { x: 1, y: 1, z: 2, loot-table: prize, unlock-stage: 2 }\n",
    ),
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mistyped_file_loads_or_has_an_error_that_can_be_shown(
        (file, text) in select(&SAMPLES[..]),
        slips in prop::collection::vec((any::<Index>(), "[-\n\t :,#&*!|>'\"\\[\\]{}é§.09]{0,2}"), 1..5),
    ) {
        let mut pieces: Vec<_> = text.chars().map(String::from).collect();
        for (index, typed) in slips {
            *index.get_mut(&mut pieces) = typed;
        }
        let loaded = Folder::new().with(file, pieces.concat()).load();
        let Content { templates, loot_tables, .. } = &loaded.content;
        let is_whole = templates.len() == 1 && loot_tables.contains_key("prize");
        prop_assert_eq!(is_whole, !loaded.has_errors());
        for diagnostic in loaded.diagnostics {
            prop_assert!(diagnostic.render().contains(&diagnostic.file));
            prop_assert!(!diagnostic.to_string().contains('\n'));
        }
    }
}
