//! A plugin's folder for one test.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use quarry_content::{Content, Loaded, Template, bundled, load};
use quarry_protocol::{BlockPos, Bounds, Catalog};
use quarry_structure::Structure;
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
        let Loaded { content, diagnostics } = self.load();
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
