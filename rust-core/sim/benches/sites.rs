//! Does asking which site holds a position cost more with 6,000 sites than with 60?
//!
//! One site is built, and its record is copied across the map. The two servers take turns at each
//! measurement, so that whatever else the machine does falls on both alike.

#![expect(clippy::print_stdout, reason = "the table is what a benchmark is run for")]

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use quarry_protocol::{BlockPos, Query, Route, SiteInfo, Verdict};
use quarry_sim::{Options, PluginFolder, Server};
use rusqlite::{Connection, params};

const SITES: [usize; 2] = [60, 6000];
const ROUNDS: usize = 31;
const LAPS: usize = 50;
const GREATEST_RATIO: f64 = 1.5;
/// 400 blocks, as sites are spaced.
const STEP_CHUNKS: usize = 25;
const CONFIG: &str = "generation: {enabled: false}\nancient: {register: {count: 1, radius: 0}}";

struct Host {
    server: Server,
    /// As many in each host, from all over its register.
    visited: Vec<SiteInfo>,
}

/// Its name, the block that it asks about near a site, and whether that block is the site's vault.
type Measure = (&'static str, fn(&SiteInfo) -> BlockPos, bool);

const MEASURES: [Measure; 2] = [
    ("A block in a site", |site| site.floors[0].vault, true),
    ("A block in no site", |site| site.floors[0].vault.offset(160, 0, 0), false),
];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut hosts = [Host::start(SITES[0])?, Host::start(SITES[1])?];
    println!("| | 60 sites | 6,000 sites | Ratio |\n|---|---|---|---|");
    let mut within = true;
    for measure in MEASURES {
        let rounds = (0..ROUNDS).map(|_| hosts.each_mut().map(|host| host.time(measure)));
        let rounds: Vec<[Duration; 2]> = rounds.collect();
        let [few, many] = [0, 1].map(|side| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[side]).collect();
            times.sort_unstable();
            times[ROUNDS / 2].as_secs_f64() * 1e6 / (LAPS * SITES[0]) as f64
        });
        println!("| {} | {few:.2} µs | {many:.2} µs | {:.2} |", measure.0, many / few);
        within &= many / few <= GREATEST_RATIO;
    }
    if !within {
        println!("A ratio is above {GREATEST_RATIO}.");
    }
    Ok(if within { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Host {
    fn start(count: usize) -> Result<Self, Box<dyn Error>> {
        let folder = PluginFolder::empty()?;
        folder.write("config.yml", CONFIG)?;
        let mut server = Server::new(folder, Options::default());
        server.wait(Duration::from_secs(10));
        server.stop();
        copy_site(
            &mut Connection::open(server.folder.path().join(quarry_runtime::DATABASE_FILE))?,
            count,
        )?;
        server.start();
        server.tick();
        let sites = server.sites();
        assert_eq!(sites.len(), count);
        Ok(Self { server, visited: sites.into_iter().step_by(count / SITES[0]).collect() })
    }

    /// The time inside the core, for the question that a blast asks of each block.
    fn time(&mut self, (_, block, is_vault): Measure) -> Duration {
        let before = self.server.cost().core_time;
        for site in self.visited.iter().cycle().take(LAPS * SITES[0]) {
            let (world, blocks) = (site.world, vec![block(site)]);
            let query = Query::Change { world, blocks, route: Route::Explosion, actor: None };
            assert_eq!(self.server.ask(query) != Some(Verdict::Allow), is_vault);
        }
        self.server.cost().core_time - before
    }
}

/// Site 1 is in the chunk at 0 0. Its copies go on a square grid.
fn copy_site(database: &mut Connection, count: usize) -> Result<(), Box<dyn Error>> {
    let transaction = database.transaction()?;
    let json: String =
        transaction
            .query_row("SELECT json FROM record WHERE kind = 'site'", [], |row| row.get(0))?;
    let side = count.isqrt() + 1;
    for index in 1..count {
        let [x, z] = [index % side, index / side].map(|it| (it * STEP_CHUNKS) as i64);
        let moved = shifted(&shifted(&json, "\"x\":", x * 16)?, "\"z\":", z * 16)?;
        transaction.execute(
            "INSERT INTO record VALUES (1, 'site', ?1,
             json_set(?2, '$.id', ?1, '$.footprint[0].x', ?3, '$.footprint[0].z', ?4))",
            params![index as i64 + 1, moved, x, z],
        )?;
    }
    Ok(transaction.commit()?)
}

fn shifted(json: &str, key: &str, blocks: i64) -> Result<String, Box<dyn Error>> {
    let mut parts = json.split(key);
    let mut moved = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (number, rest) = part.split_at(part.find([',', '}']).unwrap_or(part.len()));
        moved += &format!("{key}{}{rest}", number.parse::<i64>()? + blocks);
    }
    Ok(moved)
}
