//! The scenarios' content, with whatever a test adds to it.

use std::fs;
use std::path::{Path, PathBuf};

use fastnbt::nbt;
use quarry_sim::PluginFolder;
use quarry_structure::{Structure, block_entity_file};

use super::*;

pub const NO_SITES: &str = "ancient: { enabled: false }";
const DATA_VERSION: i32 = 4189;

pub struct Pack {
    folder: PluginFolder,
    options: Options,
}

impl Pack {
    pub fn path() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios/pack")
    }

    pub fn new() -> Self {
        Self { folder: PluginFolder::copy_of(&Self::path()).unwrap(), options: Options::default() }
    }

    /// A `config.yml` that does not speak of ancient sites gets none, since they change the land.
    pub fn file(self, file: &str, bytes: impl AsRef<[u8]>) -> Self {
        let mut bytes = bytes.as_ref().to_vec();
        if file == "config.yml" && !String::from_utf8_lossy(&bytes).contains("ancient") {
            bytes.extend(format!("\n{NO_SITES}").bytes());
        }
        self.folder.write(file, bytes).unwrap();
        self
    }

    /// A template with the crypt's structure: a stone room of 11 by 6 by 11, and a chest at 5 1 9.
    pub fn room(self, id: &str, template: &str, blueprint: &str) -> Self {
        let room = fs::read(Self::path().join("templates/crypt/structure.nbt")).unwrap();
        self.file(&format!("templates/{id}/structure.nbt"), room)
            .file(&format!("templates/{id}/template.yml"), format!("display: The {id}\n{template}"))
            .file(&format!("templates/{id}/blueprint.yml"), blueprint)
    }

    pub fn structure(self, id: &str, structure: &Structure) -> Self {
        self.file(&format!("templates/{id}/structure.nbt"), structure.to_nbt(DATA_VERSION).unwrap())
            .file(&format!("templates/{id}/template.yml"), format!("display: The {id}\n"))
    }

    /// Drops the other templates, for a test that starts the plugin hundreds of times.
    pub fn only(self, id: &str) -> Self {
        for entry in fs::read_dir(self.folder.path().join("templates")).unwrap().flatten() {
            if entry.file_name() != id {
                fs::remove_dir_all(entry.path()).unwrap();
            }
        }
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.options);
        self
    }

    pub fn on(self, platform: Platform) -> Self {
        self.with(|options| options.platform = platform)
    }

    pub fn start(self) -> Server {
        let mut server = Server::new(self.folder, self.options);
        server.tick();
        server
    }

    /// Builds the template at 0 63 0, and wakes it with Ada inside.
    pub fn fight(self, template: &str) -> (Server, AnchorId) {
        let mut server = self.start();
        let id = server.build(template, server.at(0, 63, 0));
        server.arrive(ADA);
        assert_eq!(server.state(id), AnchorState::Active);
        (server, id)
    }
}

/// A box of one block, with others set in it.
pub fn structure(size: [i32; 3], filler: &str, blocks: &[([i32; 3], &str)]) -> Structure {
    let pos = |[x, y, z]: [i32; 3]| BlockPos::new(x, y, z);
    let mut structure = Structure::new(pos(size)).unwrap();
    structure.fill(structure.bounds(), &filler.parse().unwrap());
    for (at, state) in blocks {
        structure.set(pos(*at), &state.parse().unwrap());
    }
    structure
}

/// Stocks the container at `pos` with one stack.
pub fn block_entity(structure: &mut Structure, [x, y, z]: [i32; 3], item: &Item) {
    let pos = BlockPos::new(x, y, z);
    let state = structure.state(pos).unwrap().clone();
    let (id, count) = (item.id.clone(), item.amount as i32);
    let data =
        nbt!({ "id": state.name.clone(), "Items": [{ "Slot": 0_i8, "id": id, "count": count }] });
    structure.set_block_entity(pos, block_entity_file(&state, data, DATA_VERSION).unwrap());
}
