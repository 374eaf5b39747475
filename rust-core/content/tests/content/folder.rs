//! A plugin's folder for one test.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use quarry_content::{
    Composed, Content, Goal, Loaded, Setting, SpawnPoint, Template, Unlock, bundled, load,
};
use quarry_protocol::{BlockPos, Bounds, Catalog};
use quarry_structure::{BlockState, Structure};
use tempfile::TempDir;

pub const TEMPLATE: &str = "templates/keep/template.yml";
pub const BLUEPRINT: &str = "templates/keep/blueprint.yml";
pub const STRUCTURE: &str = "templates/keep/structure.nbt";
pub const TABLE: &str = "loottables/prize.yml";

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(bundled::catalog);

pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    /// The template `keep`, a floor of 8 x 8 under three layers of air, and the table `prize`.
    pub fn new() -> Self {
        Self::empty().with(TEMPLATE, "").with(STRUCTURE, floor()).with(TABLE, "entries: diamond")
    }

    pub fn with(self, file: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().expect("it is in the folder")).expect("a new folder");
        fs::write(path, bytes).expect("a new file");
        self
    }

    /// A template with no `template.yml`.
    pub fn with_part(self, id: &str, structure: &Structure, blueprint: &str) -> Self {
        let file = structure.to_nbt(4189).expect("its block entities are sound");
        self.with(&format!("templates/{id}/structure.nbt"), file)
            .with(&format!("templates/{id}/blueprint.yml"), format!("# {id}\n{blueprint}"))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn load(&self) -> Loaded {
        load(self.path(), &CATALOG)
    }

    #[track_caller]
    pub fn clean(&self) -> Content {
        self.reports(&[])
    }

    #[track_caller]
    pub fn keep(&self) -> Arc<Template> {
        self.clean().templates["keep"].clone()
    }

    /// Exactly these diagnostics, in order. `...` in one stands for any text.
    #[track_caller]
    pub fn reports(&self, expected: &[&str]) -> Content {
        let Loaded { content, diagnostics, .. } = self.load();
        let lines: Vec<_> = diagnostics.iter().map(ToString::to_string).collect();
        let matches = |(line, pattern): (&String, &&str)| {
            let mut parts = pattern.split("...");
            parts.try_fold(line.as_str(), |rest, part| Some(rest.split_once(part)?.1)).is_some()
        };
        assert!(
            lines.len() == expected.len() && lines.iter().zip(expected).all(matches),
            "expected {expected:#?}, found {lines:#?}"
        );
        content
    }
}

pub fn floor() -> Vec<u8> {
    let mut structure = Structure::new(BlockPos::new(8, 4, 8)).expect("a small box");
    structure.fill(structure.bounds(), &"air".parse().expect("a state"));
    let layer = Bounds::with_size(BlockPos::default(), BlockPos::new(8, 1, 8));
    structure.fill(layer, &"stone".parse().expect("a state"));
    structure.to_nbt(4189).expect("it has no block entity")
}

pub fn block(state: &str) -> BlockState {
    state.parse().expect("a state")
}

pub fn solid(size: (i32, i32, i32), state: &str) -> Structure {
    let mut structure = Structure::new(BlockPos::new(size.0, size.1, size.2)).expect("a small box");
    structure.fill(structure.bounds(), &block(state));
    structure
}

pub fn compose(template: &Template, seed: u64) -> Composed {
    let recipe = template.recipe.as_ref().expect("it differs each time");
    recipe.compose(&Setting { seed, ..Setting::default() })
}

/// Holds a ruin to what the engine relies on.
#[track_caller]
pub fn assert_sound(Composed { structure, blueprint, .. }: &Composed) {
    let points = &blueprint.spawn_points;
    let mut ids = BTreeSet::new();
    for point in points {
        assert!(ids.insert(&point.id), "{} twice", point.id);
        assert!([0, 1].iter().any(|&up| structure.bounds().contains(point.pos.offset(0, up, 0))));
    }
    let spawned = |counts: &dyn Fn(&SpawnPoint) -> bool| -> u32 {
        points.iter().filter(|point| counts(point)).map(|point| point.count).sum()
    };
    let mut once_cleared = 2;
    match &blueprint.goal {
        Goal::Explore => {}
        Goal::Stages(stages) => {
            once_cleared = stages.len() as u32 + 1;
            for (stage, number) in stages.iter().zip(1..) {
                assert!(stage.number == number && !stage.kills.is_empty());
                for (mob, &needed) in &stage.kills {
                    let present = spawned(&|point| point.stage == number && point.mob == *mob);
                    assert!((1..=present).contains(&needed), "{needed} of {present} {mob}");
                }
            }
        }
        Goal::Gate(gate) => {
            let counted =
                spawned(&|it| gate.count_mobs.is_empty() || gate.count_mobs.contains(&it.mob));
            assert!(ids.insert(&gate.boss.id) && (1..=counted).contains(&gate.required_kills));
        }
    }
    let mut ids = BTreeSet::new();
    for chest in &blueprint.chests {
        assert!(ids.insert(&chest.id), "{} twice", chest.id);
        assert!(structure.state(chest.pos).is_some_and(|state| !state.is_air()));
        assert!(!matches!(chest.unlock, Unlock::Stage(stage) if stage > once_cleared));
    }
}
