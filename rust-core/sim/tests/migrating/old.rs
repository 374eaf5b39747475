//! Leaves in a world and on disk what QinhRuins would.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use quarry_structure::Structure;

use crate::support::*;

const DATA_VERSION: i32 = 4189;

#[derive(Default)]
pub struct Qinh {
    anchors: String,
}

#[derive(Clone, Copy)]
pub struct Ruin<'a> {
    pub template: &'a str,
    pub name: &'a str,
    pub origin: BlockPos,
    pub rotation: Rotation,
    /// Further lines of its entry.
    pub entry: &'a str,
}

impl<'a> Ruin<'a> {
    pub const fn of(template: &'a str, name: &'a str) -> Self {
        Self {
            template,
            name,
            origin: BlockPos::new(0, 63, 0),
            rotation: Rotation::None,
            entry: "",
        }
    }

    /// Where the server puts a block of a structure that it turns with no pivot.
    pub const fn place(&self, BlockPos { x, y, z }: BlockPos) -> BlockPos {
        match self.rotation {
            Rotation::None => self.origin.offset(x, y, z),
            Rotation::Quarter => self.origin.offset(-z, y, x),
            Rotation::Half => self.origin.offset(-x, y, -z),
            Rotation::ThreeQuarters => self.origin.offset(z, y, -x),
        }
    }
}

impl Qinh {
    /// With the template's file from its own folder, or else from ours.
    pub fn build(&mut self, server: &mut Server, ruin: Ruin<'_>) {
        let file = format!("templates/{}/structure.nbt", ruin.template);
        let bytes = fs::read(server.old_folder().join(&file))
            .or_else(|_| fs::read(server.folder.path().join(&file)));
        self.paste(server, ruin, &quarry_structure::read(&bytes.unwrap()).unwrap().structure);
    }

    pub fn paste(&mut self, server: &mut Server, ruin: Ruin<'_>, structure: &Structure) {
        let size = structure.size();
        let side = size.x.max(size.z);
        let mut land = Structure::new(BlockPos::new(side, size.y, side)).unwrap();
        let world = server.main_world();
        for pos in land.bounds().positions() {
            let block = server.block(Place { world, pos: ruin.origin + pos });
            land.set(pos, &block.state().parse().unwrap());
        }
        server
            .write_old(&format!("snapshots/{}.nbt", ruin.name), land.to_nbt(DATA_VERSION).unwrap());
        for pos in structure.bounds().positions() {
            if let Some(state) = structure.state(pos) {
                let block = Block::of(&state.rotated(ruin.rotation).to_string());
                server.set_block(Place { world, pos: ruin.place(pos) }, block);
            }
        }
        server.save();
        self.list(server, ruin, ("world", size));
    }

    /// Its entry alone.
    pub fn list(&mut self, server: &Server, ruin: Ruin<'_>, (world, size): (&str, BlockPos)) {
        let (Ruin { name, template, origin, .. }, size) = (ruin, ruin.rotation.turn_size(size));
        let turn = ["NONE", "CLOCKWISE_90", "CLOCKWISE_180", "COUNTERCLOCKWISE_90"]
            [ruin.rotation as usize];
        let state = if ruin.entry.contains("state") { "" } else { "state: DORMANT\n" };
        let lines = format!(
            "template: {template}\nlocation: {world},{}.0,{}.0,{}.0,0.0,0.0\n{state}rotation: {turn}\n\
             width: {}\nheight: {}\ndepth: {}\n{}",
            origin.x, origin.y, origin.z, size.x, size.y, size.z, ruin.entry
        );
        self.add(server, name, &lines);
    }

    pub fn add(&mut self, server: &Server, name: &str, lines: &str) {
        self.anchors += &format!("  {name}:\n");
        self.anchors.extend(lines.lines().map(|line| format!("    {line}\n")));
        server.write_old("anchors.yml", format!("anchors:\n{}", self.anchors));
    }
}

pub trait Migrating {
    fn old_folder(&self) -> PathBuf;
    fn write_old(&self, file: &str, bytes: impl AsRef<[u8]>);
    /// Of a player who need not have joined.
    fn uuid(&mut self, name: &str) -> String;
    /// Types a command at the console, and returns all that is said until the run is over.
    fn await_run(&mut self, command: &str) -> String;
    /// The dry run, and then what the real one says.
    fn migrate(&mut self) -> String;
    fn report(&self) -> String;
}

impl Migrating for Server {
    fn old_folder(&self) -> PathBuf {
        self.folder.path().with_file_name("QinhRuins")
    }

    fn write_old(&self, file: &str, bytes: impl AsRef<[u8]>) {
        self.folder.write(&format!("../QinhRuins/{file}"), bytes).unwrap();
    }

    fn uuid(&mut self, name: &str) -> String {
        self.enrol(name, self.at(5, 64, 2)).id.to_string()
    }

    #[track_caller]
    fn await_run(&mut self, command: &str) -> String {
        let seen = self.told(CONSOLE).count();
        self.run(CONSOLE, command);
        for _ in 0..1000 {
            self.tick();
            let said = self.told(CONSOLE).skip(seen).collect::<Vec<_>>().join("\n");
            if said.contains("The whole list") || said.contains("Nothing ") {
                self.run_ticks(2);
                return said;
            }
        }
        panic!("the run never ended");
    }

    #[track_caller]
    fn migrate(&mut self) -> String {
        self.await_run("/qr migrate");
        self.await_run("/qr migrate confirm")
    }

    fn report(&self) -> String {
        fs::read_to_string(self.folder.path().join("reports/migrate.txt")).unwrap()
    }
}

pub fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|it| Some((it.path().to_owned(), fs::read(it.path()).ok()?))).collect()
}

/// Every row of the plugin's database.
pub fn rows(server: &Server) -> Vec<String> {
    let db = rusqlite::Connection::open(server.folder.path().join("quarryruins.db")).unwrap();
    let all = |query: &str| -> Vec<String> {
        let mut statement = db.prepare(query).unwrap();
        let width = statement.column_count();
        let row = |row: &rusqlite::Row<'_>| {
            Ok((0..width).map(|it| format!("{:?}", row.get_ref_unwrap(it))).collect())
        };
        statement.query_map((), row).unwrap().map(Result::unwrap).collect()
    };
    let tables = ["anchor", "claim", "part", "layout", "record", "item_grant"];
    tables.iter().flat_map(|table| all(&format!("SELECT * FROM {table}"))).collect()
}
