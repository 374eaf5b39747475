//! Changing a blueprint's text one entry at a time.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quarry_content::{Section, Sheet, Yaml};
use quarry_protocol::BlockPos;

const TIDY: &str = "\
# The heading.
spawn-points:
  # The first wave.
  - { id: a, x: 1, y: 0, z: 1, mob: zombie }   # by the door

  - id: b
    x: 2
    y: 0
    z: 2
    mob: husk
    equipment: { hand: bow }

# About the gate.
boss-gate: { required-kills: 1, boss: { x: 1, y: 0, z: 3, mob: witch } }
";

/// The same two spawn points, as people and tools write them.
const STYLES: [&str; 9] = [
    "spawn-points:\n- id: a\n  mob: zombie\n- id: b\n  mob: zombie\nvariants: [{ id: v }]",
    "\u{feff}Spawn_Points:\r\n    -   {id: a, mob: zombie}\r\n    -\r\n      id: b\r\n      mob: zombie\r\n",
    "spawn-points: [{ id: a, mob: zombie },\n  { id: b, mob: zombie }\n]\nreplace: goal\n",
    "{\"spawn-points\": [{\"id\": \"a\", \"mob\": \"zombie\"}, {\"id\": \"b\", \"mob\": \"zombie\"}]}",
    "spawn-points:\n  - &first { id: a, mob: zombie }\n  - { <<: *first, id: b }\n",
    "all: &all\n  - { id: a, mob: zombie }\n  - { id: b, mob: zombie }\nspawn-points: *all\n",
    "---\n  spawn-points:\n  - {id: a, mob: zombie}\n  - {id: b, mob: zombie}\n...\n",
    "spawn-points:\n  - id: a\n    mob: zombie\n    name: |\n      one\n      # two\n  - id: b\n    mob: zombie\n    name: &6Old Guard\n",
    "objectives.stages: { stage: 1, kills: all }\nspawn-points:\n  - {id: a, mob: zombie}\n  -\n  - {id: b, mob: zombie}\ncores: []\n",
];

fn sheet(text: &str) -> Sheet {
    Sheet::parse(text.as_bytes()).unwrap_or_else(|| panic!("this is no YAML:\n{text}"))
}

fn entry(id: &str) -> Yaml {
    Yaml::map([("id", id)]).at(BlockPos::new(3, -1, 3))
}

#[test]
fn a_change_touches_only_the_lines_of_its_entry() {
    let (old, new) = (sheet(TIDY), "  - { id: c, x: 3, y: -1, z: 3 }\n");
    let added = TIDY.replace("bow }\n", &format!("bow }}\n{new}"));
    assert_eq!(old.added(Section::SpawnPoints, &entry("c")).text(), added);
    let first = "  - { id: a, x: 1, y: 0, z: 1, mob: zombie }   # by the door\n";
    assert_eq!(old.replaced(Section::SpawnPoints, 0, &entry("c")).text(), TIDY.replace(first, new));
    assert_eq!(old.without(Section::SpawnPoints, 0).text(), TIDY.replace(first, ""));
    let stage = Yaml::map([("stage", "1"), ("kills", "all")]);
    let staged = format!("{TIDY}\nobjectives:\n  stages:\n    - {{ stage: 1, kills: all }}\n");
    assert_eq!(old.added(Section::Stages, &stage).text(), staged);
}

#[test]
fn a_line_tells_its_entry() {
    let entries = [1, 4, 5, 6, 11, 14].map(|line| sheet(TIDY).entry_at(line).map(|it| it.1));
    assert_eq!(entries, [None, Some(0), None, Some(1), Some(1), None]);
}

#[test]
fn no_style_costs_a_value() {
    for (text, section) in STYLES.into_iter().flat_map(|it| Section::ALL.map(|list| (it, list))) {
        let old = sheet(text);
        assert_eq!(old.entries(Section::SpawnPoints)[1].word("mob"), Some("zombie"), "{text}");
        let entries = old.entries(section);
        let mut cases = vec![(old.added(section, &entry("c")), [entries, &[entry("c")]].concat())];
        for index in 0..entries.len() {
            let (before, after) = (&entries[..index], &entries[index + 1..]);
            let replaced = [before, &[entry("c")], after].concat();
            cases.push((old.replaced(section, index, &entry("c")), replaced));
            cases.push((old.without(section, index), [before, after].concat()));
        }
        for (new, wanted) in cases {
            let read = sheet(new.text());
            assert_eq!(read.entries(section), wanted, "{}", new.text());
            let changed = old.root().pairs().iter().filter(|(key, it)| read.root().get(key) != it);
            assert!(changed.count() <= 1, "{text}\nbecame\n{}", new.text());
        }
    }
}

#[test]
fn a_file_with_an_error_is_no_sheet() {
    for text in ["a: [", "a: 1\na: 2", "- a", "words", "a:\n\tb: 1"] {
        assert!(Sheet::parse(text.as_bytes()).is_none(), "{text}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_stays_one_value(text in "([ -~§é遗\n\t\u{0}\u{85}\u{a0}\u{2028}\u{feff}]{0,12}|null|~|-|[a-z ]{130})") {
        let new = sheet(TIDY).added(Section::SpawnPoints, &entry("c").with("name", &text));
        let read = sheet(new.text());
        prop_assert_eq!(read.entries(Section::SpawnPoints)[2].get("name"), &Yaml::Text(text));
        prop_assert!(new.text().contains("# About the gate."));
    }
}
